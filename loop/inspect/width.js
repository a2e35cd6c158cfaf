// How many terminal columns a text takes.

/** @param {string} text */
function withoutColors(text) {
  // eslint-disable-next-line no-control-regex
  return text.replace(/\x1b\[\d\d?m/g, '');
}

/**
 * @param {string} text
 * @returns {number}
 */
function widthOf(text) {
  return /^[ -~]*$/.test(text) ? text.length : require('./unicode-width').unicodeWidth(text);
}

module.exports = { widthOf, withoutColors };
