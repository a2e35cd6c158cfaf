// A browser's console, for the calls that console.c does not answer itself. A real one shows live objects, so
// an entry is each value as a string, or as Node shows it where the string would say nothing.
const native = require('native:console');
const { fillTemplate } = require('../inspect/template');
const { sharedMethods } = require('./methods');

/** @param {unknown} value */
const inspect = (value) => require('../inspect/inspect').inspect(value);

/** @param {unknown} value */
function show(value) {
  if (typeof value !== 'object') return String(value);
  let text;
  try {
    text = String(value);
  } catch {
    return inspect(value);
  }
  if (!/^\[object [^\]]*\]$/.test(text)) return text;
  if (text === '[object Object]') return inspect(value);
  return require('../browser/dom/print').showNodes(value) ?? inspect(value);
}

/** @param {(text: string) => number} parse */
const numeric = (parse) => (/** @type {any} */ value) => `${typeof value === 'symbol' ? NaN : parse(value)}`;

const SPECIFIERS = {
  s: show,
  d: numeric(parseInt),
  i: numeric(parseInt),
  f: numeric(parseFloat),
  o: show,
  O: show,
  c: () => '',
};

/** @param {unknown[]} args */
const format = (args) => fillTemplate(args, () => SPECIFIERS, show);

/** @type {(print: (text: string) => void) => (...args: unknown[]) => void} */
const printer =
  (print) =>
  (...args) =>
    print(format(args));

const log = printer(native.log);

/** @param {unknown[]} args */
const group = (...args) => log(...(args.length > 0 ? args : ['console.group']));

module.exports = {
  log,
  info: printer(native.info),
  debug: printer(native.debug),
  warn: printer(native.warn),
  error: printer(native.error),
  dirxml: log,
  dir: (/** @type {unknown} */ value) => log(inspect(value)),
  trace: printer((text) => log(require('./trace').traceText('console.trace', text))),
  assert(/** @type {unknown} */ condition, /** @type {unknown[]} */ ...args) {
    if (!condition) native.error(args.length > 0 ? `Assertion failed: ${format(args)}` : 'Assertion failed');
  },
  group,
  groupCollapsed: group,
  groupEnd() {},
  table(/** @type {unknown} */ data, /** @type {unknown} */ columns) {
    log(require('./table').tabulate(data, Array.isArray(columns) ? columns : undefined));
  },
  ...sharedMethods({
    log,
    complain: native.warn,
    showDuration: (milliseconds) => `${Number(milliseconds.toFixed(3))} ms`,
  }),
};
