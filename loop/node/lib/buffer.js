// The buffer module.
const native = require('native:bytes');
const traits = require('native:traits');
const { Buffer, isArrayBuffer, settings } = require('./buffer/class');
const { bytesOf } = require('./buffer/encodings');

const MAX_LENGTH = 2 ** traits.BUFFER_LENGTH_BITS - (traits.BUFFER_LENGTH_IS_POWER ? 0 : 1);
const MAX_STRING_LENGTH = traits.STRINGS_REACH_A_GIGABYTE ? 2 ** 30 - 25 : 2 ** 29 - 24;

/** @param {any} input */
function inputBytes(input) {
  if (isArrayBuffer(input) || (ArrayBuffer.isView(input) && !(input instanceof DataView))) return bytesOf(input);
  throw require('./validators').badType('input', ['ArrayBuffer', 'Buffer', 'TypedArray'], input);
}

module.exports = {
  Buffer,
  isUtf8: (/** @type {unknown} */ input) => native.isUtf8(inputBytes(input)),
  isAscii: (/** @type {unknown} */ input) => inputBytes(input).every((byte) => byte < 0x80),
  kMaxLength: MAX_LENGTH,
  kStringMaxLength: MAX_STRING_LENGTH,
  btoa: (/** @type {unknown[]} */ ...args) => require('../../web/base64').btoa(...args),
  atob: (/** @type {unknown[]} */ ...args) => require('../../web/base64').atob(...args),
  constants: { MAX_LENGTH, MAX_STRING_LENGTH },
  get INSPECT_MAX_BYTES() {
    return settings.inspectMaxBytes;
  },
  set INSPECT_MAX_BYTES(count) {
    settings.inspectMaxBytes = count;
  },
};
