// Primitives and property keys.
const traits = require('native:traits');

/** @import { Options } from './types' */

const PLAIN_TEXT = /^[ -&(-[\]-~]*$/;
const IDENTIFIER = /^[a-zA-Z_]\w*$/;
const SHORTEST_SPLIT = 17;

/** @param {string} text */
function quote(text) {
  return PLAIN_TEXT.test(text) ? `'${text}'` : require('./escapes').quote(text);
}

/**
 * @param {number} count
 * @param {string} noun
 */
function plural(count, noun) {
  return `${count} ${noun}${count > 1 ? 's' : ''}`;
}

/**
 * @param {string} text
 * @param {Options} options
 * @param {number} indent
 * @returns {string}
 */
function showString(text, options, indent) {
  const excess = text.length - options.maxStringLength;
  if (excess > 0 && !traits.INSPECT_COMPACT) {
    return `${showString(text.slice(0, -excess), options, indent)}... ${plural(excess, 'more character')}`;
  }
  if (options.compact === true || text.length < SHORTEST_SPLIT || text.length + indent + 4 <= options.breakLength) {
    return options.stylize(quote(text), 'string');
  }
  if (traits.INSPECT_COMPACT && text.length + indent > options.breakLength && /\s\S/.test(text)) {
    require('native:run').unsupported('util.inspect of a long string with the compact option');
  }
  const lines = text.split(/(?<=\n)/).map((line) => options.stylize(quote(line), 'string'));
  return lines.join(` +\n${' '.repeat(indent + 2)}`);
}

/**
 * @param {number | bigint} number
 * @param {unknown} separated whether digits go in threes
 */
function showNumber(number, separated) {
  let digits = number === 0 && 1 / number < 0 ? '-0' : `${number}`;
  if (separated && !traits.INSPECT_NO_SEPARATORS && !digits.includes('e')) {
    const [whole, fraction] = digits.split('.');
    digits = whole.replace(/\B(?=(\d{3})+$)/g, '_') + (fraction ? `.${fraction.replace(/\d{3}\B/g, '$&_')}` : '');
  }
  return typeof number === 'bigint' ? `${digits}n` : digits;
}

/**
 * @param {unknown} value
 * @param {Options} options
 * @param {number} indent
 */
function showPrimitive(value, options, indent) {
  if (typeof value === 'string') return showString(value, options, indent);
  const isNumeric = typeof value === 'number' || typeof value === 'bigint';
  const text = isNumeric ? showNumber(value, options.numericSeparator) : String(value);
  return options.stylize(text, value === null ? 'null' : typeof value);
}

/**
 * @param {string | symbol} key
 * @param {boolean} isEnumerable
 * @param {Options} options
 */
function showKey(key, isEnumerable, options) {
  const bracketsOnly = traits.INSPECT_BRACKETED_SYMBOLS;
  if (typeof key === 'symbol') {
    const name = options.stylize(require('./escapes').escape(String(key), "'"), 'symbol');
    return isEnumerable && !bracketsOnly ? name : `[${name}]`;
  }
  if (key === '__proto__' && !traits.INSPECT_UNICODE_ESCAPES) return "['__proto__']";
  if (!isEnumerable && bracketsOnly) return `[${require('./escapes').escape(key, "'")}]`;
  const name = IDENTIFIER.test(key) ? options.stylize(key, 'name') : options.stylize(quote(key), 'string');
  return isEnumerable ? name : `[${name}]`;
}

module.exports = { plural, showKey, showPrimitive };
