// Sets the short items of a long list in columns. It uses loops where array methods would do,
// because those are the ones that programs replace.
const { widthOf, withoutColors } = require('./width');

/** @import { Printer } from './printer' */

const SEPARATOR = ', ';
const CHARACTER_ASPECT = 2.5;
const MOST_COLUMNS = 15;

/**
 * As many columns as make the block about square, or 1 if the items are too long or too uneven.
 * @param {Printer} printer
 * @param {number[]} widths
 * @param {number} entryCount
 */
function countColumns({ options, indent }, widths, entryCount) {
  let widest = 0;
  let total = 0;
  for (let i = 0; i < widths.length; i++) {
    widest = Math.max(widest, widths[i]);
    total += widths[i] + SEPARATOR.length;
  }
  const cell = widest + SEPARATOR.length;
  const room = options.breakLength - indent;
  if (cell * 3 >= room || (total / cell <= 5 && widest > 6)) return 1;
  const typical = Math.max(cell - 3 - Math.sqrt(cell - total / entryCount), 1);
  const square = Math.round(Math.sqrt(CHARACTER_ASPECT * typical * widths.length) / typical);
  return Math.min(square, Math.floor(room / cell), Number(options.compact) * 4, MOST_COLUMNS);
}

/**
 * @param {any} list
 * @param {number} count
 */
function startsWithNumbers(list, count) {
  for (let i = 0; i < count; i++) {
    if (typeof list[i] !== 'number' && typeof list[i] !== 'bigint') return false;
  }
  return true;
}

/**
 * @param {string[]} cells
 * @param {number[]} widths of the cells that go in columns
 * @param {number} count of columns
 * @param {boolean} alignsRight
 */
function fillRows(cells, widths, count, alignsRight) {
  /** @type {number[]} */
  const columnWidths = [];
  for (let i = 0; i < widths.length; i++) columnWidths[i % count] = Math.max(columnWidths[i % count] ?? 0, widths[i]);
  const rows = [];
  let row = '';
  for (let i = 0; i < widths.length; i++) {
    const padding = ' '.repeat(columnWidths[i % count] - widths[i]);
    row += alignsRight ? padding + cells[i] : cells[i];
    if ((i + 1) % count === 0 || i === widths.length - 1) {
      rows[rows.length] = row;
      row = '';
    } else {
      row += alignsRight ? SEPARATOR : SEPARATOR + padding;
    }
  }
  return rows;
}

/**
 * @param {Printer} printer
 * @param {string[]} entries
 * @param {any} value
 * @returns {string[] | undefined} undefined if columns do not suit them
 */
function toRows(printer, entries, value) {
  const { colors, maxArrayLength } = printer.options;
  const cellCount = entries.length > maxArrayLength ? entries.length - 1 : entries.length;
  const widths = [];
  for (let i = 0; i < cellCount; i++) widths[i] = widthOf(colors ? withoutColors(entries[i]) : entries[i]);
  const count = countColumns(printer, widths, entries.length);
  if (count <= 1) return undefined;
  const rows = fillRows(entries, widths, count, startsWithNumbers(value, entries.length));
  if (cellCount < entries.length) rows[rows.length] = entries[cellCount];
  return rows;
}

exports.toRows = toRows;
