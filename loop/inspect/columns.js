// Sets the short items of a long list in columns.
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
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  const cell = widest + SEPARATOR.length;
  const total = widths.reduce((sum, width) => sum + width + SEPARATOR.length, 0);
  const room = options.breakLength - indent;
  if (cell * 3 >= room || (total / cell <= 5 && widest > 6)) return 1;
  const typical = Math.max(cell - 3 - Math.sqrt(cell - total / entryCount), 1);
  const square = Math.round(Math.sqrt(CHARACTER_ASPECT * typical * widths.length) / typical);
  return Math.min(square, Math.floor(room / cell), Number(options.compact) * 4, MOST_COLUMNS);
}

/**
 * @param {Printer} printer
 * @param {string[]} entries
 * @param {any} value
 * @returns {string[] | undefined} undefined if columns do not suit them
 */
function toRows(printer, entries, value) {
  const { colors, maxArrayLength } = printer.options;
  const cells = entries.length > maxArrayLength ? entries.slice(0, -1) : entries;
  const widths = cells.map((cell) => widthOf(colors ? withoutColors(cell) : cell));
  const count = countColumns(printer, widths, entries.length);
  if (count <= 1) return undefined;

  const columnWidths = new Array(count).fill(0);
  widths.forEach((width, i) => (columnWidths[i % count] = Math.max(columnWidths[i % count], width)));
  const alignsRight = entries.every((_, i) => typeof value[i] === 'number' || typeof value[i] === 'bigint');
  const rows = [];
  let row = '';
  for (let i = 0; i < cells.length; i++) {
    const padding = ' '.repeat(columnWidths[i % count] - widths[i]);
    row += alignsRight ? padding + cells[i] : cells[i];
    if ((i + 1) % count === 0 || i === cells.length - 1) {
      rows.push(row);
      row = '';
    } else {
      row += alignsRight ? SEPARATOR : SEPARATOR + padding;
    }
  }
  return rows.concat(entries.slice(cells.length));
}

exports.toRows = toRows;
