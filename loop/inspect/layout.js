// Puts an object's entries on one line or on several.
const traits = require('native:traits');

/** @import { Printer } from './printer' */
/** @import { Options, Shape } from './types' */

const MOST_UNGROUPED = 6;
const LINE_SLACK = 10;

/**
 * @param {Options} options
 * @param {string} text
 * @returns {number}
 */
function visibleLength(options, text) {
  return (options.colors ? require('./width').withoutColors(text) : text).length;
}

/**
 * @param {Options} options
 * @param {string[]} entries
 * @param {number} used columns
 */
function fits(options, entries, used) {
  let width = used + entries.length;
  if (width + entries.length > options.breakLength) return false;
  for (let i = 0; i < entries.length; i++) width += visibleLength(options, entries[i]);
  return width <= options.breakLength;
}

/**
 * The style of `compact: true`: no line holds a brace alone.
 * @param {Printer} printer
 * @param {string} base
 * @param {string} open
 * @param {string[]} entries
 */
function packed({ options, indent }, base, open, entries) {
  const head = base ? `${open} ${base}` : open;
  if (fits(options, entries, 0) && (traits.INSPECT_COMPACT || !base.includes('\n'))) {
    return `${head} ${entries.join(', ')} `;
  }
  const newline = `\n${' '.repeat(indent + 2)}`;
  return `${head}${head.length === 1 ? ' ' : newline}${entries.join(`,${newline}`)} `;
}

/**
 * @param {Printer} printer
 * @param {string} base
 * @param {string} open
 * @param {string[]} entries
 * @param {boolean} mayShareLine
 */
function spread({ options, indent }, base, open, entries, mayShareLine) {
  const head = base ? `${base} ${open}` : open;
  if (mayShareLine && fits(options, entries, entries.length + indent + open.length + base.length + LINE_SLACK)) {
    const line = `${head} ${entries.join(', ')} `;
    if (!(traits.INSPECT_JOINS_MULTILINE ? base : line).includes('\n')) return line;
  }
  const newline = `\n${' '.repeat(indent)}`;
  return `${head}${newline}  ${entries.join(`,${newline}  `)}${newline}`;
}

/**
 * @param {Printer} printer
 * @param {Omit<Shape, 'keys'>} shape
 * @param {string[]} entries
 * @param {any} [value] whose elements decide how columns are aligned
 * @returns {string}
 */
function layOut(printer, { base = '', open = '{', isList }, entries, value) {
  const { compact } = printer.options;
  const close = isList ? ']' : '}';
  if (compact === true) return packed(printer, base, open, entries) + close;
  if (typeof compact !== 'number' || compact < 1) return spread(printer, base, open, entries, false) + close;
  if (traits.INSPECT_COMPACT) require('native:run').unsupported('util.inspect with a number as the compact option');
  const rows = isList && entries.length > MOST_UNGROUPED && require('./columns').toRows(printer, entries, value);
  const isShallow = printer.lastOpened - printer.level < compact;
  return spread(printer, base, open, rows || entries, !rows && isShallow) + close;
}

module.exports = { layOut, visibleLength };
