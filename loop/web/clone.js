// Structured cloning. Sender and receiver share one heap, so a message is copied once, when it is posted.
const { detach } = require('native:buffers');
const { kindOf } = require('native:inspect');
const traits = require('native:traits');

/**
 * @typedef {import('./endpoint').Endpoint} Endpoint
 * @typedef {{ value: unknown, ports: { port: object, endpoint: Endpoint }[] }} Message
 */

const ERRORS = { EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };
const BOXES = { BigInt, Boolean, Number, String };
const TypedArray = Object.getPrototypeOf(Uint8Array);
const NAMES_ITERATORS = traits.CLONE_ERRORS_ARE_STANDARD || traits.WEB_WORDING;
const { defineProperty, getOwnPropertyDescriptor } = Object;
const { hasOwnProperty } = Object.prototype;

/**
 * Reads what a built-in holds, whatever a subclass has overridden.
 * @type {(Class: Function, key: string, value: object) => any}
 */
const slot = (Class, key, value) => Reflect.get(Class.prototype, key, value);

/** @type {(object: object, key: string, value: unknown, enumerable: boolean) => void} */
function define(object, key, value, enumerable) {
  defineProperty(object, key, { value, enumerable, writable: true, configurable: true });
}

/** @param {ArrayBuffer} buffer */
function isDetached(buffer) {
  try {
    return !new Uint8Array(buffer, 0, 0);
  } catch {
    return true;
  }
}

/**
 * How V8 names a value without running any of the program.
 * @param {any} value
 */
function nameOf(value) {
  const isIterator = typeof value === 'object' && kindOf(value).endsWith(' Iterator');
  if (!isIterator) return require('../inspect/quiet').describe(value);
  return NAMES_ITERATORS ? `[object ${kindOf(value)}]` : '#<Object>';
}

/** One pass over a value, which keeps its cycles and what it shares. */
class Copier {
  /** @type {Map<object, object>} */
  copies = new Map();

  /** @param {import('./types').CloneHost} host */
  constructor(host) {
    this.host = host;
  }

  /** @type {(value: any) => any} */
  copy(value) {
    if (typeof value === 'symbol' || typeof value === 'function') throw this.host.error('uncloneable', value);
    if (value === null || typeof value !== 'object') return value;
    const known = this.copies.get(value);
    if (known) return known;
    if (this.host.endpointOf(value)) throw this.host.error('unlisted port', value);
    const kind = kindOf(value);
    const own = kind === 'Proxy' ? this.host.copyProxy?.(value) : this.host.copyOwn(value);
    const copy = own ?? this.shell(value, kind);
    this.copies.set(value, copy);
    if (!own) this.fill(copy, value, kind);
    return copy;
  }

  /**
   * The copy, without the members that could lead back to it.
   * @type {(value: any, kind: string) => object}
   */
  shell(value, kind) {
    if (kind === 'Object') return {};
    if (kind === 'Array') return new Array(value.length);
    if (kind === 'Map') return new Map();
    if (kind === 'Set') return new Set();
    if (kind === 'Date') return new Date(Date.prototype.getTime.call(value));
    if (kind === 'RegExp') return new RegExp(slot(RegExp, 'source', value), slot(RegExp, 'flags', value));
    if (kind === 'Error') return this.errorShell(value);
    if (kind === 'ArrayBuffer') return this.copyBuffer(value);
    if (kind === 'SharedArrayBuffer') return value;
    if (ArrayBuffer.isView(value)) return this.copyView(value, kind);
    if (hasOwnProperty.call(BOXES, kind)) return Object(Reflect.get(BOXES, kind).prototype.valueOf.call(value));
    throw this.host.error('uncloneable', value);
  }

  /** @param {any} error */
  errorShell(error) {
    const name = `${error.name}`;
    const copy =
      traits.CLONE_KEEPS_AGGREGATE && name === 'AggregateError'
        ? new (Reflect.get(globalThis, name))([])
        : new (hasOwnProperty.call(ERRORS, name) ? Reflect.get(ERRORS, name) : Error)();
    const { stack } = error;
    define(copy, 'stack', typeof stack === 'string' ? stack : undefined, false);
    const message = getOwnPropertyDescriptor(error, 'message');
    if (message && 'value' in message) define(copy, 'message', `${message.value}`, false);
    return copy;
  }

  /** @param {any} buffer */
  copyBuffer(buffer) {
    if (isDetached(buffer)) throw this.host.error('detached', buffer);
    const options = buffer.resizable ? { maxByteLength: buffer.maxByteLength } : undefined;
    const copy = Reflect.construct(ArrayBuffer, [slot(ArrayBuffer, 'byteLength', buffer), options]);
    new Uint8Array(copy).set(new Uint8Array(buffer));
    return copy;
  }

  /** @type {(view: object, kind: string) => object} */
  copyView(view, kind) {
    const [Base, size] = kind === 'DataView' ? [DataView, 'byteLength'] : [TypedArray, 'length'];
    const buffer = this.copy(slot(Base, 'buffer', view));
    return new (Reflect.get(globalThis, kind))(buffer, slot(Base, 'byteOffset', view), slot(Base, size, view));
  }

  /** @type {(copy: any, value: any, kind: string) => void} */
  fill(copy, value, kind) {
    if (kind === 'Object' || kind === 'Array') {
      for (const key of Object.keys(value)) {
        if (hasOwnProperty.call(value, key)) define(copy, key, this.copy(value[key]), true);
      }
    } else if (kind === 'Map') {
      for (const [key, item] of [...Map.prototype.entries.call(value)]) copy.set(this.copy(key), this.copy(item));
    } else if (kind === 'Set') {
      for (const item of [...Set.prototype.values.call(value)]) copy.add(this.copy(item));
    } else if (kind === 'Error' && !traits.CLONE_DROPS_CAUSE) {
      const cause = getOwnPropertyDescriptor(value, 'cause');
      if (cause && 'value' in cause) define(copy, 'cause', this.copy(cause.value), false);
      if (hasOwnProperty.call(copy, 'errors')) copy.errors = this.copy(value.errors);
    }
  }
}

/** @type {(host: import('./types').CloneHost, transfer: any[], source?: object) => Set<any>} */
function checkTransfer(host, transfer, source) {
  const checked = new Set();
  for (const item of transfer) {
    const endpoint = host.endpointOf(item);
    const isBuffer = Object(item) === item && kindOf(item) === 'ArrayBuffer';
    if (!endpoint && !isBuffer) throw host.error('not transferable', item);
    if (item === source) throw host.error('own port', item);
    if (endpoint && !endpoint.isOpenAt(item)) throw host.error('closed port', item);
    if (!endpoint && (isDetached(item) || host.isPinned(item))) {
      if (traits.TRANSFER_SKIPS_WHAT_IT_CANNOT_MOVE) continue;
      throw host.error('detached transfer', item);
    }
    if (checked.has(item)) throw host.error(endpoint ? 'duplicate port' : 'duplicate buffer', item);
    checked.add(item);
  }
  return checked;
}

/**
 * Copies `value`, and then takes what `transfer` lists from its owners.
 * @param {import('./types').CloneHost} host
 * @param {unknown} value
 * @param {unknown[]} transfer
 * @param {object} [source] the port that posts it
 * @returns {Message}
 */
function clone(host, value, transfer, source) {
  const moved = [...checkTransfer(host, transfer, source)];
  const ports = moved.filter(host.endpointOf);
  const copier = new Copier(host);
  const blanks = ports.map((port) => copier.copies.set(port, host.blankPort()).get(port));
  const copy = copier.copy(value);
  for (const item of moved) if (!host.endpointOf(item)) detach(item);
  return {
    value: copy,
    ports: ports.map((port, index) => ({
      port: /** @type {object} */ (blanks[index]),
      endpoint: /** @type {Endpoint} */ (host.endpointOf(port)).handOver(),
    })),
  };
}

module.exports = { clone, nameOf };
