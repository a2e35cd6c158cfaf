// The methods of a Node console, over any way of printing.
const traits = require('native:traits');
const { formatArguments } = require('../inspect/format');
const { inspect } = require('../inspect/inspect');
const { sharedMethods } = require('./methods');

/**
 * @typedef {'log' | 'info' | 'debug' | 'warn' | 'error'} Level
 * @typedef {object} Output
 * @property {(level: Level, text: string) => void} print
 * @property {object} [inspectOptions]
 * @property {number} [groupIndentation]
 * @property {() => void} [onGroup]
 */

/** @param {number} milliseconds */
function showDuration(milliseconds) {
  if (traits.CONSOLE_TIME_IN_MS) return `${milliseconds.toFixed(3)}ms`;
  if (milliseconds < 1000) return `${Number(milliseconds.toFixed(3))}ms`;
  const seconds = ((milliseconds % 60000) / 1000).toFixed(3);
  const minutes = Math.floor(milliseconds / 60000);
  if (minutes === 0) return `${seconds}s`;
  if (minutes < 60) return `${minutes}:${seconds.padStart(6, '0')} (m:ss.mmm)`;
  return `${Math.floor(minutes / 60)}:${`${minutes % 60}`.padStart(2, '0')}:${seconds.padStart(6, '0')} (h:mm:ss.mmm)`;
}

/** @param {unknown[]} args */
function assertionMessage(args) {
  const isJoined = typeof args[0] === 'string' || (traits.CONSOLE_ASSERT_STRINGIFIES && args.length > 0);
  return isJoined ? [`Assertion failed: ${args[0]}`, ...args.slice(1)] : ['Assertion failed', ...args];
}

/**
 * @param {any} self the console: count, table and the like print through its methods, which a program may replace
 * @param {Output} output
 * @returns {Record<string, (...args: any[]) => void>}
 */
function nodeMethods(self, { print, inspectOptions, groupIndentation = 2, onGroup }) {
  let indent = '';
  /** @type {(level: Level, text: string) => void} */
  const printIndented = (level, text) => print(level, indent ? indent + text.split('\n').join(`\n${indent}`) : text);
  /** @type {(level: Level) => (...args: unknown[]) => void} */
  const printer =
    (level) =>
    (...args) =>
      printIndented(level, formatArguments(inspectOptions, args));
  /** @param {unknown[]} args */
  const group = (...args) => {
    if (args.length > 0) self.log(...args);
    indent += ' '.repeat(groupIndentation);
    onGroup?.();
  };
  return {
    log: printer('log'),
    info: printer('info'),
    debug: printer('debug'),
    warn: printer('warn'),
    error: printer('error'),
    dirxml: printer('log'),
    dir(value, options) {
      printIndented('log', inspect(value, { customInspect: false, ...inspectOptions, ...options }));
    },
    trace(...args) {
      self.error(require('./trace').traceText('Trace', formatArguments(inspectOptions, args)));
    },
    assert(condition, ...args) {
      if (!condition) self.warn(...assertionMessage(args));
    },
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(groupIndentation);
    },
    table(data, columns) {
      self.log(require('./table').tabulate(data, columns, inspectOptions));
    },
    ...sharedMethods({
      log: (...args) => self.log(...args),
      complain: (message) => require('./warn').warn(message),
      showDuration,
      isLenient: Boolean(traits.CONSOLE_SILENT_LABELS),
    }),
  };
}

exports.nodeMethods = nodeMethods;
