// Checks of the arguments of Buffer's methods.
const traits = require('native:traits');
const { badRange, badType, validateNumber } = require('../validators');

const { kMaxLength: MAX_LENGTH } = require('../buffer');

/** @param {string} [name] */
function outOfBounds(name) {
  const access = traits.ERROR_SHOWS_VALUE ? 'access memory' : 'write';
  const message = name ? `"${name}" is outside of buffer bounds` : `Attempt to ${access} outside buffer bounds`;
  return require('../errors').codedError(RangeError, 'ERR_BUFFER_OUT_OF_BOUNDS', message);
}

/** @param {any} size */
function badSize(size) {
  if (typeof size !== 'number') return badType('size', 'number', size);
  if (traits.BUFFER_SIZE_IS_RANGE) return badRange('size', `>= 0 && <= ${MAX_LENGTH}`, size);
  const [code, message] = traits.ERROR_NAMES_PROPERTIES
    ? ['ERR_INVALID_ARG_VALUE', `The argument 'size' is invalid. Received ${size}`]
    : ['ERR_INVALID_OPT_VALUE', `The value "${size}" is invalid for option "size"`];
  return require('../errors').codedError(RangeError, code, message);
}

/** @type {(value: any, name: string, most?: number) => number} */
function checkOffset(value, name, most = MAX_LENGTH) {
  if (typeof value === 'number' && !Number.isInteger(value)) throw badRange(name, 'an integer', value);
  validateNumber(value, name, 0, most);
  return value;
}

/** @type {(value: unknown, name: string) => void} */
function checkBytes(value, name) {
  if (!(value instanceof Uint8Array)) throw badType(name, ['Buffer', 'Uint8Array'], value);
}

module.exports = { MAX_LENGTH, badRange, badSize, badType, checkBytes, checkOffset, outOfBounds };
