// What crypto takes for bytes and for the name of a hash.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { Buffer } = require('../buffer');
const encodings = require('../buffer/encodings');
const { isAnyArrayBuffer } = require('../util/kinds');

/** @typedef {{ name: string, size: number, roundMs: number }} Algorithm `roundMs` is typical of a round of PBKDF2. */

/** @type {(value: unknown) => boolean} */
const isBinary = (value) => ArrayBuffer.isView(value) || (Boolean(traits.CRYPTO_USES_JOBS) && isAnyArrayBuffer(value));

/** @type {(value: any, name: string, encoding?: string) => Uint8Array} */
function bytesOf(value, name, encoding) {
  if (typeof value === 'string') return Buffer.from(value, Buffer.isEncoding(encoding) ? encoding : 'utf8');
  if (isBinary(value)) return encodings.bytesOf(value);
  const kinds = ['string', ...(traits.CRYPTO_USES_JOBS ? ['ArrayBuffer'] : []), 'Buffer', 'TypedArray', 'DataView'];
  throw require('../validators').badType(name, kinds, value);
}

/** Names that OpenSSL may know, depending on its version. */
const OTHER_HASHES = /^(blake|md[245c]|r(ipe)?md|rsa|sha(ke|-?[235]\d*[-/]|\d+with)|sm3|ssl3|whirl|id-|keccak|null|\d)/;

/** @type {(given: string) => Algorithm | undefined} Undefined if Node has no such hash either. */
function findAlgorithm(given) {
  const plain = given
    .toLowerCase()
    .replace(/^rsa-(?=sha\d+$|md5$)/, '')
    .replace(/^sha-(?=\d+$)/, 'sha');
  const bits = { md5: 128, sha1: 160, ripemd160: 160 }[plain] ?? /^sha(?:3-)?(224|256|384|512)$/.exec(plain)?.[1];
  const size = Number(bits) / 8;
  if (size) return { name: plain.replace('-', '_'), size, roundMs: size > 32 ? 0.0006 : 0.0003 };
  return OTHER_HASHES.test(plain) ? unsupported(`crypto with the hash ${given}`) : undefined;
}

/** @param {string} [name] */
function badDigest(name) {
  const message = name === undefined ? 'Invalid digest' : `Invalid digest: ${name}`;
  return require('../errors').codedError(TypeError, 'ERR_CRYPTO_INVALID_DIGEST', message);
}

module.exports = { badDigest, bytesOf, findAlgorithm, isBinary };
