// What requests and responses share: a body that can be read once.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { decode, encode } = require('./content');
const host = require('./host');

/**
 * Bytes that may still be arriving. Clones share one.
 * @typedef {object} Source
 * @property {(done: (error: unknown, bytes?: Uint8Array) => void) => void} read
 * @property {Uint8Array} [bytes] if they were there from the start
 *
 * @typedef {{ source: Source | null, isUsed: boolean }} BodyState
 */

/** @type {WeakMap<object, any>} */
const states = new WeakMap();

/** @param {object} message */
function stateOf(message) {
  if (!states.has(message)) throw new TypeError('Illegal invocation');
  return states.get(message);
}

/** Also gives the headers the body's type, unless they have one. @type {(body: unknown, headers: any) => Source | null} */
function sourceOf(body, headers) {
  if (body === undefined || body === null) return null;
  const [bytes, type] = encode(body);
  if (type && !headers.has('content-type')) headers.append('content-type', type);
  return { bytes, read: (done) => host.readMemory(() => done(null, bytes)) };
}

/** @type {(message: any, method: string) => string} */
const apiOf = (message, method) => `${message[Symbol.toStringTag]}.${method}`;

/** @type {(message: object, method: string, convert: (bytes: Uint8Array) => unknown) => Promise<unknown>} */
function consume(message, method, convert) {
  return new Promise((resolve, reject) => {
    /** @type {BodyState} */
    const state = stateOf(message);
    if (state.isUsed) throw require('./faults').usedBody(apiOf(message, method));
    const done = (/** @type {unknown} */ error, /** @type {Uint8Array | undefined} */ bytes) => {
      try {
        if (bytes) resolve(convert(bytes));
        else reject(error);
      } catch (failure) {
        reject(failure);
      }
    };
    state.isUsed = state.source !== null;
    if (state.source) state.source.read(done);
    else host.readNothing(() => done(null, new Uint8Array(0)));
  });
}

/** Chrome has words of its own for a missing body. @type {(message: object, bytes: Uint8Array) => unknown} */
function parseJson(message, bytes) {
  if (traits.WEB_WORDING === 1 && !stateOf(message).source) throw new SyntaxError('Unexpected end of input');
  return JSON.parse(decode(bytes));
}

const BODY = {
  get body() {
    return stateOf(this).source && unsupported('the body of a request or response as a stream');
  },
  get bodyUsed() {
    return stateOf(this).isUsed;
  },
  text() {
    return consume(this, 'text', decode);
  },
  json() {
    return consume(this, 'json', (bytes) => parseJson(this, bytes));
  },
  arrayBuffer() {
    return consume(this, 'arrayBuffer', (bytes) => bytes.slice().buffer);
  },
  bytes() {
    return consume(this, 'bytes', (bytes) => bytes.slice());
  },
};

/** Gives a class the members of a body, and a getter for each named field of its state. @type {(Class: Function, names: string[]) => void} */
function defineMessage(Class, names) {
  Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(BODY));
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
  for (const name of names) {
    /** @this {object} */
    const get = function () {
      return stateOf(this)[name];
    };
    Object.defineProperty(Class.prototype, name, { get, enumerable: true, configurable: true });
  }
}

module.exports = { defineMessage, sourceOf, stateOf, states };
