// process.emitWarning
const { process, nextTick } = require('native:process');

/**
 * @typedef {{ type?: unknown, code?: unknown, detail?: unknown }} WarningOptions
 * @typedef {Error & { code?: unknown, detail?: unknown }} Warning
 */

/**
 * @param {unknown} type
 * @param {unknown} code
 * @returns {WarningOptions}
 */
function readOptions(type, code) {
  if (typeof type === 'function') return {};
  const isObject = type !== null && typeof type === 'object' && !Array.isArray(type);
  const given = isObject ? /** @type {WarningOptions} */ (type) : { type, code };
  const options = {
    type: isObject ? given.type || 'Warning' : type,
    code: typeof given.code === 'function' ? undefined : given.code,
    detail: typeof given.detail === 'string' ? given.detail : undefined,
  };
  for (const name of /** @type {const} */ (['type', 'code'])) {
    const value = options[name];
    if (value !== undefined && typeof value !== 'string') require('../lib/validators').validateString(value, name);
  }
  return options;
}

/**
 * @param {unknown} warning
 * @param {WarningOptions} options
 * @returns {Warning}
 */
function toWarning(warning, { type, code, detail }) {
  if (warning instanceof Error) return warning;
  if (typeof warning !== 'string') {
    throw require('../lib/validators').badType('warning', ['Error', 'string'], warning);
  }
  /** @type {Warning} */
  const error = new Error(warning);
  error.name = String(type || 'Warning');
  if (code !== undefined) error.code = code;
  if (detail !== undefined) error.detail = detail;
  return error;
}

/**
 * @param {unknown} message
 * @param {unknown} [type]
 * @param {unknown} [code]
 */
exports.emitWarning = function emitWarning(message, type, code) {
  const warning = toWarning(message, readOptions(type, code));
  const isDeprecation = warning.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;
  const throws = isDeprecation && process.throwDeprecation;
  nextTick(() => {
    if (throws) throw warning;
    process.emit('warning', warning);
  });
};
