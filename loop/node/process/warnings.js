// process.emitWarning
const traits = require('native:traits');
const { process, nextTick } = require('native:process');

/**
 * @typedef {{ type?: unknown, code?: unknown, detail?: unknown, ctor?: unknown }} WarningOptions
 * @typedef {Error & { code?: unknown, detail?: unknown }} Warning
 */

/** @type {(type: unknown, code: unknown, ctor: unknown) => WarningOptions} */
function readOptions(type, code, ctor) {
  if (typeof type === 'function') return { ctor: type };
  const isObject = type !== null && typeof type === 'object' && !Array.isArray(type);
  /** @type {WarningOptions} */
  const given = isObject ? type : { type, code, ctor };
  const options = {
    type: isObject ? given.type || 'Warning' : type,
    code: typeof given.code === 'function' ? undefined : given.code,
    ctor: typeof given.code === 'function' ? given.code : given.ctor,
    detail: typeof given.detail === 'string' ? given.detail : undefined,
  };
  /** @type {('type' | 'code')[]} */
  const names = traits.WARNING_NEEDS_NO_TEXT ? ['code', 'type'] : ['type', 'code'];
  for (const name of names) {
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
function toWarning(warning, { type, code, detail, ctor }) {
  if (warning instanceof Error) return warning;
  if (typeof warning !== 'string' && !(warning === undefined && traits.WARNING_NEEDS_NO_TEXT)) {
    throw require('../lib/validators').badType('warning', ['Error', 'string'], warning);
  }
  /** @type {Warning} */
  const error = new Error(/** @type {string} */ (warning));
  error.name = String(type || 'Warning');
  if (code !== undefined) error.code = code;
  if (detail !== undefined) error.detail = detail;
  if (ctor) /** @type {any} */ (Error).captureStackTrace(error, ctor);
  return error;
}

/** @type {(message: unknown, type?: unknown, code?: unknown, ctor?: unknown) => void} */
exports.emitWarning = function emitWarning(message, type, code, ctor) {
  if (type === 'DeprecationWarning' && process.noDeprecation && traits.MUTED_DEPRECATION_IS_UNCHECKED) return;
  const warning = toWarning(message, readOptions(type, code, ctor));
  const isDeprecation = warning.name === 'DeprecationWarning';
  if (isDeprecation && process.noDeprecation) return;
  const throws = isDeprecation && process.throwDeprecation;
  if (throws && traits.DEPRECATION_THROWS_AT_ONCE) throw warning;
  nextTick(() => {
    if (throws) throw warning;
    process.emit('warning', warning);
  });
};

/** @type {(message: string, code: string) => void} */
exports.deprecate = (message, code) => process.emitWarning(message, 'DeprecationWarning', code);
