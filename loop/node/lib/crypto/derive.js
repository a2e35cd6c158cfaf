// Keys from passwords: pbkdf2, scrypt and hkdf.
const native = require('native:crypto');
const { submit, work } = require('native:pool');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { Buffer } = require('../buffer');
const { badRange, badType, validateCallback, validateInteger, validateString } = require('../validators');
const { badDigest, bytesOf, findAlgorithm } = require('./input');

/** @typedef {{ key: unknown, ms: number }} Derived A key, and how long Node typically takes to derive it. */

const INT_MAX = 2 ** 31 - 1;
const SCRYPT_BLOCK = { bytes: 128, ms: 0.0003 };
/** Nothing interrupts scrypt, so it is kept to a fraction of a second. */
const SCRYPT_MOST_BLOCKS = 2 ** 20;

/** @param {any} name */
function needAlgorithm(name) {
  validateString(name, 'digest');
  const algorithm = findAlgorithm(name);
  if (!algorithm) throw badDigest(name);
  return algorithm;
}

/** @type {(password: unknown, salt: unknown, rounds: any, length: any, digest: unknown) => Derived} */
function byPbkdf2(password, salt, rounds, length, digest) {
  if (typeof digest !== 'string' && !traits.PBKDF2_IS_STRICT) {
    if (digest === null) unsupported('crypto.pbkdf2 with a null digest');
    throw badType('digest', ['string', 'null'], digest);
  }
  validateString(digest, 'digest');
  const [secret, saltBytes] = [bytesOf(password, 'password'), bytesOf(salt, 'salt')];
  if (rounds < 1 && !traits.CRYPTO_USES_JOBS) unsupported('crypto.pbkdf2 with no rounds');
  validateInteger(rounds, 'iterations', 1, INT_MAX);
  validateInteger(length, 'keylen', 0, INT_MAX);
  if (length === 0 && traits.PBKDF2_NEEDS_LENGTH) unsupported('crypto.pbkdf2 of an empty key');
  const { name, size, roundMs } = needAlgorithm(digest);
  const key = Buffer.alloc(length);
  native.derive(native.start(name, secret), saltBytes, key, rounds);
  return { key, ms: rounds * Math.ceil(length / size) * roundMs };
}

/** @param {boolean} isForMemory */
function badScryptCosts(isForMemory) {
  const { codedError } = require('../errors');
  if (traits.CRYPTO_USES_JOBS) {
    const detail = ': error:030000AC:digital envelope routines::memory limit exceeded';
    const message = `Invalid scrypt params${isForMemory && traits.SCRYPT_ERROR_HAS_DETAIL ? detail : ''}`;
    return codedError(RangeError, 'ERR_CRYPTO_INVALID_SCRYPT_PARAMS', message);
  }
  if (isForMemory) return new Error('error:060B50AC:digital envelope routines:EVP_PBE_scrypt:memory limit exceeded');
  return codedError(Error, 'ERR_CRYPTO_SCRYPT_INVALID_PARAMETER', 'Invalid scrypt parameter');
}

/** @type {(options: any, names: string[], usual: number) => number} */
function scryptOption(options, names, usual) {
  const given = names.filter((name) => options?.[name] !== undefined);
  if (given.length > 1) unsupported(`crypto.scrypt with both ${given.join(' and ')}`);
  for (const name of given) validateInteger(options[name], name, 0);
  return (given.length && options[given[0]]) || usual;
}

/** @type {(password: unknown, salt: unknown, length: any, options: unknown) => Derived} */
function byScrypt(password, salt, length, options) {
  const [secret, saltBytes] = [bytesOf(password, 'password'), bytesOf(salt, 'salt')];
  validateInteger(length, 'keylen', 0, INT_MAX);
  const cost = scryptOption(options, ['N', 'cost'], 16384);
  const width = scryptOption(options, ['r', 'blockSize'], 8);
  const lanes = scryptOption(options, ['p', 'parallelization'], 1);
  const memory = scryptOption(options, ['maxmem'], 32 * 2 ** 20);
  if (cost < 2 || cost & (cost - 1)) throw badScryptCosts(false);
  if (SCRYPT_BLOCK.bytes * width * (cost + 2 + lanes) > memory || cost >= 2 ** (16 * width)) throw badScryptCosts(true);
  const blocks = cost * width * lanes;
  if (blocks > SCRYPT_MOST_BLOCKS) unsupported(`crypto.scrypt with N * r * p above ${SCRYPT_MOST_BLOCKS}`);
  const key = Buffer.alloc(length);
  native.scrypt(secret, saltBytes, key, cost, width, lanes);
  return { key, ms: blocks * SCRYPT_BLOCK.ms };
}

/** @type {(digest: unknown, material: unknown, salt: unknown, info: unknown, length: any) => Derived} */
function byHkdf(digest, material, salt, info, length) {
  const { name, size } = needAlgorithm(digest);
  const extractor = native.start(name, bytesOf(salt, 'salt'));
  native.update(extractor, bytesOf(material, 'ikm'));
  const context = bytesOf(info, 'info');
  validateInteger(length, 'length', 0);
  if (context.length > 1024) throw badRange('info', 'must not contain more than 1024 bytes', context.length);
  if (length === 0) unsupported('crypto.hkdf of an empty key');
  if (length > 255 * size)
    throw require('../errors').codedError(RangeError, 'ERR_CRYPTO_INVALID_KEYLEN', 'Invalid key length');
  const key = new Uint8Array(length);
  native.derive(native.start(name, new Uint8Array(native.finish(extractor))), context, key, 0);
  return { key: key.buffer, ms: 0 };
}

/** @param {Derived} derived */
function block({ key, ms }) {
  work(ms);
  return key;
}

/** @type {(derived: Derived, callback: any) => void} */
function deliver({ key, ms }, callback) {
  validateCallback(callback);
  submit(1, () => callback(null, key), ms, callback);
}

/** @type {Record<string, (a: any, b: any, c: any, d: any, e: any, f: any) => unknown>} */
module.exports = {
  hkdf: (digest, key, salt, info, length, callback) => deliver(byHkdf(digest, key, salt, info, length), callback),
  hkdfSync: (digest, key, salt, info, length) => block(byHkdf(digest, key, salt, info, length)),
  pbkdf2(password, salt, rounds, length, digest, callback) {
    deliver(byPbkdf2(password, salt, rounds, length, typeof digest === 'function' ? undefined : digest), callback);
  },
  pbkdf2Sync: (password, salt, rounds, length, digest) => block(byPbkdf2(password, salt, rounds, length, digest)),
  scrypt(password, salt, length, options, callback = undefined) {
    deliver(byScrypt(password, salt, length, callback === undefined ? {} : options), callback ?? options);
  },
  scryptSync: (password, salt, length, options = undefined) => block(byScrypt(password, salt, length, options)),
};
