// The Stream class, and what its readable and writable kinds share.
const traits = require('native:traits');
const EventEmitter = require('../events');

/** @typedef {any} AnyStream ours, a program's subclass, or anything that looks like one */
/** @typedef {Record<string, any>} Options */

const errors = () => require('./errors');
/** @type {any} */
let Buffer;
const bytes = () => (Buffer ??= require('../buffer/class').Buffer);
const noop = () => {};
const defaultMarks = { bytes: Number(traits.STREAM_MARK_KIB) * 1024, objects: 16 };

/** @type {(code: string, detail?: unknown) => Error} */
const streamError = (code, detail) => errors().streamError(code, detail);

/** @type {(child: Function, parent: Function) => void} */
function inherit(child, parent) {
  Object.setPrototypeOf(child.prototype, parent.prototype);
  Object.setPrototypeOf(child, parent);
}

/**
 * Copies methods as they are, and accessors as ones that are not enumerable.
 * @type {(target: object, members: ThisType<AnyStream> & Record<string | symbol, any>) => void}
 */
function define(target, members) {
  for (const key of Reflect.ownKeys(members)) {
    const member = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(members, key));
    member.enumerable = 'value' in member;
    Object.defineProperty(target, key, member);
  }
}

/**
 * @this {AnyStream}
 * @param {Options} [options]
 */
function Stream(options) {
  EventEmitter.call(this, options);
}
inherit(Stream, EventEmitter);

define(Stream.prototype, {
  /** @type {(destination: AnyStream, options?: Options) => AnyStream} */
  pipe(destination, options) {
    return require('./legacy').pipe(this, destination, options);
  },
  eventNames: EventEmitter.prototype.eventNames,
});

/** @param {unknown} encoding */
function checkEncoding(encoding) {
  if (encoding !== 'utf8' && !bytes().isEncoding(encoding)) throw streamError('ERR_UNKNOWN_ENCODING', encoding);
}

/** @type {(options: Options, sideKey: string | undefined, objectMode: boolean) => number} */
function waterMark(options, sideKey, objectMode) {
  const mark = options.highWaterMark ?? (sideKey && options[sideKey]);
  if (mark == null) return objectMode ? defaultMarks.objects : defaultMarks.bytes;
  if (!Number.isInteger(mark) || mark < 0) throw errors().badOption(sideKey ?? 'highWaterMark', mark);
  return mark;
}

/** The fields that `_readableState` and `_writableState` both have. */
class SideState {
  /**
   * @param {Options} options
   * @param {string} [side] 'readable' or 'writable' in a Duplex, whose options may name a side
   */
  constructor(options, side) {
    this.objectMode = Boolean(options.objectMode || (side && options[`${side}ObjectMode`]));
    this.highWaterMark = waterMark(options, side && `${side}HighWaterMark`, this.objectMode);
    this.length = 0;
    this.ended = this.destroyed = this.closed = this.closeEmitted = this.errorEmitted = false;
    this.constructed = this.sync = true;
    /** @type {any} */
    this.errored = null;
    this.emitClose = options.emitClose !== false;
    this.autoDestroy = traits.STREAM_TRACKS_FAILURE ? options.autoDestroy !== false : Boolean(options.autoDestroy);
    this.defaultEncoding = options.defaultEncoding || 'utf8';
    if (traits.STREAM_CHECKS_DEFAULT_ENCODING) checkEncoding(this.defaultEncoding);
  }

  /** Our fields are not Node's, so a printed state would be wrong. */
  [Symbol.for('nodejs.util.inspect.custom')]() {
    require('native:run').unsupported('printing the state of a stream');
  }

  /** @param {any} chunk */
  sizeOf(chunk) {
    return this.objectMode ? 1 : chunk.length;
  }
}

/**
 * Makes `options.read` the stream's `_read`, and so on.
 * @type {(stream: AnyStream, options: Options, names: string[]) => void}
 */
function takeHooks(stream, options, names) {
  for (const name of names) if (typeof options[name] === 'function') stream[`_${name}`] = options[name];
}

/**
 * A Buffer over the same bytes, or undefined for what is no binary chunk.
 * @type {(chunk: unknown) => any}
 */
function asBuffer(chunk) {
  if (!ArrayBuffer.isView(chunk) || !(traits.STREAM_TAKES_ANY_VIEW || chunk instanceof Uint8Array)) return undefined;
  return chunk instanceof bytes() ? chunk : bytes().from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
}

/** @type {(callback: Function) => (...values: any[]) => void} */
function once(callback) {
  let isCalled = false;
  return /** @this {unknown} */ function (...values) {
    if (isCalled) return;
    isCalled = true;
    Reflect.apply(callback, this, values);
  };
}

module.exports = {
  SideState,
  Stream,
  asBuffer,
  bytes,
  checkEncoding,
  defaultMarks,
  define,
  errors,
  inherit,
  noop,
  once,
  streamError,
  takeHooks,
};
