// Hash and Hmac. Both are transform streams, but few programs use them so: the stream is made on first use.
const native = require('native:crypto');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { Buffer } = require('../buffer');
const { badType, validateString } = require('../validators');
const { badDigest, bytesOf, findAlgorithm, isBinary } = require('./input');

/** @type {WeakMap<object, object>} The native state of each that has not given its digest. */
const states = new WeakMap();

/** @param {object} owner */
function stateOf(owner) {
  const state = states.get(owner);
  if (state) return state;
  throw require('../errors').codedError(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
}

/** @type {(bytes: any, encoding: any) => unknown} */
const encode = (bytes, encoding) => (Buffer.isEncoding(encoding) ? bytes.toString(encoding) : bytes);

const VIEWS = [...(traits.HASH_ERROR_NAMES_BUFFER ? ['Buffer'] : []), 'TypedArray', 'DataView'];

class Digest {
  /** @param {object} state */
  constructor(state) {
    states.set(this, state);
  }

  /** @type {(data: unknown, encoding?: string) => this} */
  update(data, encoding) {
    const state = stateOf(this);
    if (typeof data !== 'string' && !ArrayBuffer.isView(data)) throw badType('data', ['string', ...VIEWS], data);
    native.update(state, bytesOf(data, 'data', encoding));
    return this;
  }

  /** @param {string} [encoding] */
  digest(encoding) {
    const state = stateOf(this);
    states.delete(this);
    return encode(Buffer.from(native.finish(state)), encoding);
  }

  /** @type {(chunk: unknown, encoding: string, done: () => void) => void} */
  _transform(chunk, encoding, done) {
    this.update(chunk, encoding);
    done();
  }

  /** @type {(this: any, done: () => void) => void} */
  _flush(done) {
    this.push(Buffer.from(native.finish(native.copy(stateOf(this)))));
    done();
  }

  [Symbol.for('nodejs.util.inspect.custom')]() {
    return unsupported('printing a Hash or an Hmac');
  }
}

/** @param {object} digest */
function becomeStream(digest) {
  const { Transform } = /** @type {any} */ (require('../stream'));
  Object.setPrototypeOf(Digest.prototype, Transform.prototype);
  Transform.call(digest, { decodeStrings: false });
}

// Until the stream module is needed, this stands in the place of Transform.prototype.
const NOT_OF_STREAMS = ['then', 'toJSON', 'inspect', 'href', Symbol.toPrimitive, Symbol.toStringTag];
Object.setPrototypeOf(
  Digest.prototype,
  new Proxy(
    {},
    {
      get(plain, key, receiver) {
        if (key in plain || NOT_OF_STREAMS.includes(key)) return Reflect.get(plain, key, receiver);
        Object.setPrototypeOf(Digest.prototype, /** @type {any} */ (require('../stream')).Transform.prototype);
        return receiver[key];
      },
    },
  ),
);
for (const key of ['_readableState', '_writableState', '_events']) {
  Object.defineProperty(Digest.prototype, key, {
    get() {
      for (const own of ['_readableState', '_writableState', '_events']) this[own] = undefined;
      becomeStream(this);
      return this[key];
    },
    set(value) {
      Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true });
    },
  });
}

class Hash extends Digest {
  copy() {
    return new Hash(native.copy(stateOf(this)));
  }
}

class Hmac extends Digest {
  /** @param {string} [encoding] */
  digest(encoding) {
    return states.has(this) ? super.digest(encoding) : encode(Buffer.alloc(0), encoding);
  }
}

if (!require('native:surface').has('node:crypto.Hash.prototype', 'copy'))
  Reflect.deleteProperty(Hash.prototype, 'copy');

/** @type {(name: string, options: unknown) => Hash} */
function newHash(name, options) {
  validateString(name, 'algorithm');
  if (options !== undefined) unsupported('crypto.createHash with options');
  const algorithm = findAlgorithm(name);
  if (!algorithm) throw new Error('Digest method not supported');
  return new Hash(native.start(algorithm.name));
}

/** @param {unknown} key */
function badKey(key) {
  if (traits.CRYPTO_USES_JOBS)
    return badType('key', ['ArrayBuffer', ...VIEWS, 'string', 'KeyObject', 'CryptoKey'], key);
  return badType('key', traits.HASH_ERROR_NAMES_BUFFER ? [...VIEWS, 'string', 'KeyObject'] : ['string', ...VIEWS], key);
}

/** @type {(name: string, key: unknown, options: unknown) => Hmac} */
function newHmac(name, key, options) {
  validateString(name, 'hmac');
  if (options !== undefined) unsupported('crypto.createHmac with options');
  if (typeof key !== 'string' && !isBinary(key)) throw badKey(key);
  const algorithm = findAlgorithm(name);
  if (!algorithm && !traits.CRYPTO_USES_JOBS) throw new Error('Unknown message digest');
  if (!algorithm) throw badDigest(traits.HMAC_ERROR_NAMES_DIGEST ? name : undefined);
  return new Hmac(native.start(algorithm.name, bytesOf(key, 'key')));
}

module.exports = { newHash, newHmac };
