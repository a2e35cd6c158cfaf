// Checks of arguments. Each throws the error that Node throws, and loads the errors only then.
const traits = require('native:traits');

/** @typedef {(value: unknown, name: string) => void} Validator */

/** @type {(name: string, expected: string | string[], value: unknown) => Error} */
const badType = (name, expected, value) => require('./errors').nodeError('ERR_INVALID_ARG_TYPE', name, expected, value);

/** @type {(name: string, range: string, value: unknown) => Error} */
const badRange = (name, range, value) => require('./errors').nodeError('ERR_OUT_OF_RANGE', name, range, value);

/** @type {(name: string, value: unknown, reason?: string) => Error} */
const badValue = (name, value, reason) => require('./errors').nodeError('ERR_INVALID_ARG_VALUE', name, value, reason);

/** @type {Validator} */
function validateFunction(value, name) {
  if (typeof value !== 'function') throw badType(name, 'Function', value);
}

/** @type {(value: unknown, name?: string) => void} */
function validateCallback(value, name = 'callback') {
  if (typeof value === 'function' || traits.BAD_CALLBACK_IS_BAD_TYPE) validateFunction(value, name);
  else throw require('./errors').nodeError('ERR_INVALID_CALLBACK', value);
}

/** @type {Validator} */
function validateString(value, name) {
  if (typeof value !== 'string') throw badType(name, 'string', value);
}

/** @type {Validator} */
function validateBoolean(value, name) {
  if (typeof value !== 'boolean') throw badType(name, 'boolean', value);
}

/** @type {Validator} */
function validateObject(value, name) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) throw badType(name, 'Object', value);
}

/** @type {Validator} */
function validateArray(value, name) {
  if (!Array.isArray(value)) throw badType(name, 'Array', value);
}

/**
 * NaN passes only if there is no bound.
 * @type {(value: unknown, name: string, least?: number, most?: number) => void}
 */
function validateNumber(value, name, least, most) {
  if (typeof value !== 'number') throw badType(name, 'number', value);
  if ((least === undefined || value >= least) && (most === undefined || value <= most)) return;
  const bounds = [least === undefined ? '' : `>= ${least}`, most === undefined ? '' : `<= ${most}`];
  throw badRange(name, bounds.filter(Boolean).join(' && '), value);
}

/** @type {(value: unknown, name: string, least?: number, most?: number) => void} */
function validateInteger(value, name, least = Number.MIN_SAFE_INTEGER, most = Number.MAX_SAFE_INTEGER) {
  if (typeof value === 'number' && !Number.isInteger(value)) throw badRange(name, 'an integer', value);
  validateNumber(value, name, least, most);
}

/**
 * Undefined passes.
 * @type {Validator}
 */
function validateAbortSignal(value, name) {
  if (value === undefined) return;
  if (value === null || typeof value !== 'object' || !('aborted' in value)) throw badType(name, 'AbortSignal', value);
}

module.exports = {
  badRange,
  badType,
  badValue,
  validateAbortSignal,
  validateArray,
  validateBoolean,
  validateCallback,
  validateFunction,
  validateInteger,
  validateNumber,
  validateObject,
  validateString,
};
