// The crypto module: hashes, derived keys and random values.
const traits = require('native:traits');
const { bytesOf, isBinary } = require('./crypto/input');

/** @type {(a: any, b: any) => boolean} */
function timingSafeEqual(a, b) {
  const [first, second] = [a, b].map((value, index) => {
    if (isBinary(value)) return bytesOf(value, '');
    const kinds = [...(traits.CRYPTO_USES_JOBS ? ['ArrayBuffer'] : []), 'Buffer', 'TypedArray', 'DataView'];
    throw require('./validators').badType(`buf${index + 1}`, kinds, value);
  });
  if (first.length === second.length) return first.every((byte, index) => byte === second[index]);
  const message = `Input buffers must have the same ${traits.UNEQUAL_LENGTHS_ARE_BYTES ? 'byte ' : ''}length`;
  throw require('./errors').codedError(RangeError, 'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH', message);
}

/** @type {(algorithm: string, options?: object) => any} */
const createHash = (algorithm, options) => require('./crypto/hash').newHash(algorithm, options);

/** @type {(algorithm: string, key: unknown, options?: object) => any} */
const createHmac = (algorithm, key, options) => require('./crypto/hash').newHmac(algorithm, key, options);

/** @type {(algorithm: string, data: unknown, encoding?: unknown) => unknown} */
function hash(algorithm, data, encoding = 'hex') {
  if (typeof encoding !== 'string') require('native:run').unsupported('crypto.hash with options');
  return createHash(algorithm).update(data).digest(encoding);
}

module.exports = {
  createHash,
  createHmac,
  hash,
  timingSafeEqual,
  ...require('./crypto/derive'),
  ...require('./crypto/random'),
};
