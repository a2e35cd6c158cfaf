// console.table.
const traits = require('native:traits');
const { kindOf, peekEntries } = require('native:inspect');
const { inspect } = require('../inspect/inspect');
const { widthOf, withoutColors } = require('../inspect/width');

/** @typedef {[heading: string, cells: (string | undefined)[]]} Column */
/** @typedef {(value: unknown) => string} ShowCell */

/** @param {string} text */
const cellWidth = (text) =>
  traits.CONSOLE_COUNTS_CHARACTERS ? withoutColors(text).length : widthOf(withoutColors(text));

/**
 * @param {string} text
 * @param {number} width
 */
function pad(text, width) {
  const room = width - cellWidth(text);
  const left = traits.CONSOLE_CENTERED_TABLES ? Math.floor(room / 2) : 0;
  return ` ${' '.repeat(left)}${text}${' '.repeat(room - left)} `;
}

/** @param {Column[]} columns the first has a cell in every row */
function draw(columns) {
  const widths = columns.map(([heading, cells]) =>
    cells.reduce((widest, cell = '') => Math.max(widest, cellWidth(cell)), cellWidth(heading)),
  );
  /** @param {string} corners */
  const rule = ([left, middle, right]) => left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  /** @param {(column: Column) => string} cellOf */
  const row = (cellOf) => `│${columns.map((column, i) => pad(cellOf(column), widths[i])).join('│')}│`;
  const body = columns[0][1].map((_, index) => row(([, cells]) => cells[index] ?? ''));
  return [rule('┌┬┐'), row(([heading]) => heading), rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}

/**
 * @param {any} data a map, a set or an iterator of one
 * @param {ShowCell} show
 * @returns {Column[]}
 */
function collectionColumns(data, show) {
  const kind = kindOf(data);
  const { keys, values } = kind.endsWith('Iterator')
    ? peekEntries(data)
    : { keys: kind === 'Map' ? [...data.keys()] : undefined, values: [...data.values()] };
  const cells = (values ?? keys ?? []).map(show);
  /** @type {Column[]} */
  const keyColumns = keys && values ? [['Key', keys.map(show)]] : [];
  return [['(iteration index)', cells.map((_, index) => show(index))], ...keyColumns, ['Values', cells]];
}

/**
 * @param {any} data
 * @param {string[] | undefined} chosen the columns to show
 * @param {ShowCell} show
 * @returns {Column[]}
 */
function recordColumns(data, chosen, show) {
  const indexes = Object.keys(data);
  /** @type {Record<string, string[]>} */
  const cells = Object.create(null);
  /** @type {string[]} */
  const primitives = [];
  indexes.forEach((index, row) => {
    const record = data[index];
    const isObject = Object(record) === record;
    if (!isObject && !chosen) primitives[row] = show(record);
    for (const key of chosen ?? (isObject ? Object.keys(record) : [])) {
      (cells[key] ??= [])[row] = isObject && Object.getOwnPropertyDescriptor(record, key) ? show(record[key]) : '';
    }
  });
  /** @type {Column[]} */
  const columns = [['(index)', indexes], ...Object.entries(cells)];
  return primitives.length > 0 ? [...columns, ['Values', primitives]] : columns;
}

/**
 * @param {unknown} data
 * @param {string[] | undefined} chosen
 * @param {object} [inspectOptions]
 * @returns {unknown} what to log: the table, or the data if it makes none
 */
function tabulate(data, chosen, inspectOptions) {
  if (chosen !== undefined) require('../node/lib/validators').validateArray(chosen, 'properties');
  if (typeof data !== 'object' || data === null) return data;
  /** @type {ShowCell} */
  const show = (value) => {
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
    const depth = isRecord && Object.keys(value).length > 2 ? -1 : 0;
    return inspect(value, { depth, maxArrayLength: 3, breakLength: Infinity, ...inspectOptions });
  };
  const isCollection = /^(Map|Set)( Iterator)?$/.test(kindOf(data));
  return draw(isCollection ? collectionColumns(data, show) : recordColumns(data, chosen, show));
}

exports.tabulate = tabulate;
