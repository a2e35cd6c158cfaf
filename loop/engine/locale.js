/* The locale-aware methods of numbers and strings, for en-US without options. Anything else is refused. */
const { unsupported } = require('native:run');

/** @param {unknown} locale */
const isEnglish = (locale) => locale === undefined || locale === 'en-US' || locale === 'en';

/**
 * @param {string} api
 * @param {unknown} locales
 * @param {unknown} options
 */
function requirePlainEnglish(api, locales, options) {
  if (!isEnglish(Array.isArray(locales) ? locales[0] : locales)) unsupported(`${api} with a locale other than en-US`);
  if (options !== undefined) unsupported(`${api} with options`);
}

/**
 * Rounds the shortest decimal form, not the binary value, with halves going away from zero.
 * @param {number} magnitude
 */
function thousandthsOf(magnitude) {
  const [mantissa, exponent] = magnitude.toExponential().split('e');
  const digits = mantissa.replace('.', '');
  const shift = Number(exponent) + 4 - digits.length;
  const scale = 10n ** BigInt(Math.abs(shift));
  return shift >= 0 ? BigInt(digits) * scale : (BigInt(digits) + scale / 2n) / scale;
}

/** @param {bigint} thousandths */
function formatThousandths(thousandths) {
  const whole = String(thousandths / 1000n);
  const head = whole.length % 3 || 3;
  const fraction = `.${String(thousandths % 1000n).padStart(3, '0')}`.replace(/\.?0*$/, '');
  return whole.slice(0, head) + whole.slice(head).replace(/.../g, ',$&') + fraction;
}

/**
 * @param {number | bigint} receiver
 * @param {unknown} locales
 * @param {unknown} options
 */
function formatNumber(receiver, locales, options) {
  requirePlainEnglish('toLocaleString of a number', locales, options);
  const value = receiver.valueOf();
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  if (typeof value === 'bigint') return sign + formatThousandths((sign ? -value : value) * 1000n);
  if (Number.isNaN(value)) return 'NaN';
  return sign + (Number.isFinite(value) ? formatThousandths(thousandthsOf(Math.abs(value))) : '∞');
}

// Unicode's default collation order.
const BASES = '\t\n\v\f\r _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz';
const ACCENTS = '\u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0327';

/**
 * Weights for the letters, then for the accents, then for the case.
 * @param {string} text
 */
function sortKey(text) {
  let letters = '';
  let accents = '';
  let cases = '';
  for (const character of text.normalize('NFD')) {
    const lower = character.toLowerCase();
    const base = BASES.indexOf(lower);
    const accent = ACCENTS.indexOf(character);
    if (base < 0 && accent < 0) unsupported(`localeCompare of text with the character ${character}`);
    if (base >= 0) letters += String.fromCharCode(base + 1);
    accents += String.fromCharCode(accent + 2);
    cases += lower === character ? 'a' : 'b';
  }
  return `${letters}\0${accents}\0${cases}`;
}

/**
 * @param {unknown} receiver
 * @param {unknown} other
 * @param {unknown} locales
 * @param {unknown} options
 */
function compare(receiver, other, locales, options) {
  if (receiver === undefined || receiver === null) {
    throw new TypeError('String.prototype.localeCompare called on null or undefined');
  }
  requirePlainEnglish('localeCompare', locales, options);
  const left = sortKey(`${receiver}`);
  const right = sortKey(`${other}`);
  return Number(left > right) - Number(left < right);
}

module.exports = { compare, formatNumber, requirePlainEnglish };
