// What requests and responses share: a body that can be read once.
const traits = require('native:traits');
const { queueMicrotask, unsupported } = require('native:run');

const READ_HOPS = traits.FETCH_READS_SLOWLY ? 7 : 2;

/** The host's URL, TextEncoder and so on. @type {any} */
const host = globalThis;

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

/** @type {(count: number, then: () => void) => void} */
function afterMicrotasks(count, then) {
  if (count > 0) queueMicrotask(() => afterMicrotasks(count - 1, then));
  else then();
}

/** @type {(body: any) => [Uint8Array, string?]} the bytes, and the type that goes with them */
function encode(body) {
  if (body instanceof ArrayBuffer) return [new Uint8Array(body.slice(0))];
  if (ArrayBuffer.isView(body)) return [new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice()];
  if (body[Symbol.asyncIterator]) unsupported('a stream as the body of a request or response');
  const isForm = body[Symbol.toStringTag] === 'URLSearchParams';
  const type = `${isForm ? 'application/x-www-form-urlencoded' : 'text/plain'};charset=UTF-8`;
  return [new host.TextEncoder().encode(`${body}`), type];
}

/** Also gives the headers the body's type, unless they have one. @type {(body: unknown, headers: any) => Source | null} */
function sourceOf(body, headers) {
  if (body === undefined || body === null) return null;
  const [bytes, type] = encode(body);
  if (type && !headers.has('content-type')) headers.append('content-type', type);
  return { bytes, read: (done) => afterMicrotasks(READ_HOPS, () => done(null, bytes)) };
}

/** @type {(message: object, convert: (bytes: Uint8Array) => unknown) => Promise<unknown>} */
function consume(message, convert) {
  return new Promise((resolve, reject) => {
    /** @type {BodyState} */
    const state = stateOf(message);
    if (state.isUsed) {
      throw new TypeError(`Body is unusable${traits.FETCH_IS_FIRST_EDITION ? '' : ': Body has already been read'}`);
    }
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
    else afterMicrotasks(traits.FETCH_READS_SLOWLY ? 2 : 0, () => done(null, new Uint8Array(0)));
  });
}

/** @param {Uint8Array} bytes */
const decode = (bytes) => new host.TextDecoder().decode(bytes);

const BODY = {
  get body() {
    return stateOf(this).source && unsupported('the body of a request or response as a stream');
  },
  get bodyUsed() {
    return stateOf(this).isUsed;
  },
  text() {
    return consume(this, decode);
  },
  json() {
    return consume(this, (bytes) => JSON.parse(decode(bytes)));
  },
  arrayBuffer() {
    return consume(this, (bytes) => bytes.slice().buffer);
  },
  bytes() {
    return consume(this, (bytes) => bytes.slice());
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

/** @type {(text: unknown) => any} */
function parseUrl(text) {
  try {
    return new host.URL(`${text}`);
  } catch (cause) {
    throw errorWithCause(`Failed to parse URL from ${text}`, cause);
  }
}

/** @type {(message: string, cause: unknown) => TypeError} */
const errorWithCause = (message, cause) =>
  Object.defineProperty(new TypeError(message), 'cause', { value: cause, writable: true, configurable: true });

module.exports = { afterMicrotasks, defineMessage, errorWithCause, host, parseUrl, sourceOf, stateOf, states };
