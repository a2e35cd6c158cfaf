/* Dates as text, in en-US and UTC. */
const { requirePlainEnglish } = require('./locale');

const { getTime, toDateString, toUTCString } = Date.prototype;

/** @param {Date} date */
const clockOf = (date) => toUTCString.call(date).slice(-'00:00:00 GMT'.length, -' GMT'.length);

/** @param {Date} date */
const zonedTime = (date) => `${clockOf(date)} GMT+0000 (Coordinated Universal Time)`;

/** @param {Date} date */
function localDay(date) {
  const year = date.getUTCFullYear();
  return `${date.getUTCMonth() + 1}/${date.getUTCDate()}/${year > 0 ? year : 1 - year}`;
}

/** @param {Date} date */
function localTime(date) {
  const hours = date.getUTCHours();
  return `${hours % 12 || 12}${clockOf(date).slice(2)} ${hours < 12 ? 'AM' : 'PM'}`;
}

/**
 * @param {(date: Date) => string} format
 * @param {string} [localeApi] the method's name, if it takes a locale
 * @returns {(date: Date, locales: unknown, options: unknown) => string}
 */
const method = (format, localeApi) => (date, locales, options) => {
  if (Number.isNaN(getTime.call(date))) return 'Invalid Date';
  if (localeApi) requirePlainEnglish(`Date.prototype.${localeApi}`, locales, options);
  return format(date);
};

module.exports = {
  toString: method((date) => `${toDateString.call(date)} ${zonedTime(date)}`),
  toTimeString: method(zonedTime),
  toLocaleString: method((date) => `${localDay(date)}, ${localTime(date)}`, 'toLocaleString'),
  toLocaleDateString: method(localDay, 'toLocaleDateString'),
  toLocaleTimeString: method(localTime, 'toLocaleTimeString'),
};
