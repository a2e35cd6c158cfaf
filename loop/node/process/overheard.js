// Node prints a warning with console.error, so a program that has replaced that, or the `write` of standard error,
// is handed the text.
const traits = require('native:traits');
const { console } = /** @type {any} */ (require('native:console'));
const { process, isOwnFunction, hasStreams } = require('native:process');

let namesFlag = traits.WARNING_NAMES_TRACE_FLAG > 0;

/** @param {any} warning */
function textOf(warning) {
  const isDeprecation = warning.name === 'DeprecationWarning';
  const traces = process.traceProcessWarnings || (isDeprecation && process.traceDeprecation);
  const toString = typeof warning.toString === 'function' ? warning.toString : Error.prototype.toString;
  const body = (traces && warning.stack) || toString.call(warning);
  const lines = [`(node:${process.pid}) ${warning.code ? `[${warning.code}] ` : ''}${body}`];
  if (typeof warning.detail === 'string') lines.push(warning.detail);
  const flag = isDeprecation ? '--trace-deprecation' : '--trace-warnings';
  if (namesFlag && !traces) lines.push(`(Use \`node ${flag} ...\` to show where the warning was created)`);
  return lines.join('\n');
}

/**
 * Returns whether the program was handed the warning.
 * @param {Error} warning
 */
exports.printIfOverheard = (warning) => {
  const isOverheard = isOwnFunction(console.error) || (hasStreams() && isOwnFunction(process.stderr.write));
  if (isOverheard) console.error(textOf(warning));
  namesFlag = false;
  return isOverheard;
};
