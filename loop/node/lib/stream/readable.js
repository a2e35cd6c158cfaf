// Readable: its methods, and the switch between the paused and the flowing mode.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { Stream, define, inherit, streamError, takeHooks } = require('./base');
const { announce, flow, hearsData, readAhead } = require('./flow');
const lifecycle = require('./lifecycle');
const { add } = require('./pushing');
const { ReadableState, newDecoder, read, take } = require('./reading');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./base').Options} Options */

const emitter = /** @type {any} */ (Stream.prototype);

/** @type {(stream: AnyStream, options: Options, isDuplex: boolean) => void} */
function addReadableSide(stream, options, isDuplex) {
  stream._readableState = new ReadableState(options, stream, isDuplex);
  if (!traits.STREAM_TRACKS_FAILURE) stream.readable = true;
  takeHooks(stream, options, ['read']);
}

/** @param {AnyStream} stream */
function beginReading(stream) {
  if (stream._readableState.needReadable) readAhead(stream);
}

/**
 * @this {AnyStream}
 * @param {Options} [options]
 * @returns {AnyStream}
 */
function Readable(options) {
  if (!(this instanceof Readable)) return Reflect.construct(Readable, [options]);
  addReadableSide(this, options ?? {}, false);
  lifecycle.start(this, options ?? {}, () => beginReading(this));
}
inherit(Readable, Stream);

/** @param {AnyStream} stream */
function startFlow(stream) {
  const state = stream._readableState;
  if (!state.reading) stream.read(0);
  state.resumeScheduled = false;
  stream.emit('resume');
  flow(stream);
  if (state.flowing && !state.reading) stream.read(0);
}

/** @param {AnyStream} stream */
function onReadableListener(stream) {
  const state = stream._readableState;
  if (state.endEmitted || state.readableListening) return;
  state.readableListening = state.needReadable = true;
  state.flowing = state.emittedReadable = false;
  if (state.length > 0 || state.endUnannounced) announce(stream);
  if (state.length > 0) return;
  state.endUnannounced = false;
  if (!state.reading) nextTick(() => stream.read(0));
}

/**
 * Chooses the mode anew, a tick after a 'readable' listener has left.
 * @param {AnyStream} stream
 */
function reviewMode(stream) {
  const state = stream._readableState;
  state.readableListening = stream.listenerCount('readable') > 0;
  if (state.resumeScheduled && state.paused === false) state.flowing = true;
  else if (hearsData(stream)) stream.resume();
  else if (!state.readableListening && !traits.READ_IGNORES_LISTENERS) state.flowing = null;
}

define(Readable.prototype, lifecycle.methods);
define(Readable.prototype, {
  /** @type {(chunk: unknown, encoding?: string) => boolean} */
  push(chunk, encoding) {
    return add(this, chunk, encoding, false);
  },

  /** @type {(chunk: unknown, encoding?: string) => boolean} */
  unshift(chunk, encoding) {
    return add(this, chunk, encoding, true);
  },

  isPaused() {
    const state = this._readableState;
    return state.flowing === false || (state.paused === true && !traits.READ_PAUSED_MEANS_STILL);
  },

  /** @param {string} encoding */
  setEncoding(encoding) {
    const state = this._readableState;
    const decoder = (state.decoder = newDecoder(encoding));
    state.encoding = decoder.encoding;
    if (!traits.READ_DECODES_BACKLOG) return this;
    let text = '';
    while (state.buffer.length > 0) text += decoder.write(state.buffer.shift());
    if (state.ended && traits.READ_END_IS_LAZY) text += decoder.end();
    if (text !== '') state.buffer.push(text);
    state.length = text.length;
    return this;
  },

  /** @param {any} [size] */
  read(size) {
    if (size === undefined) return read(this, NaN);
    return read(this, Number.isInteger(size) ? size : parseInt(size, 10));
  },

  _read() {
    const error = streamError('ERR_METHOD_NOT_IMPLEMENTED', '_read');
    if (traits.STREAM_TRACKS_FAILURE) throw error;
    lifecycle.fail(this, error);
  },

  /** @type {(destination: AnyStream, options?: Options) => AnyStream} */
  pipe(destination, options) {
    require('./pipe').pipe(this, destination, options);
    return destination;
  },

  /** @param {AnyStream} [destination] */
  unpipe(destination) {
    if (this._readableState.pipes.length > 0) require('./pipe').unpipe(this, destination);
    return this;
  },

  /** @type {(name: string, listener: Function) => AnyStream} */
  on(name, listener) {
    emitter.on.call(this, name, listener);
    if (name === 'readable') onReadableListener(this);
    if (name !== 'data') return this;
    const state = this._readableState;
    state.dataListening = true;
    state.readableListening =
      this.listenerCount('readable') > 0 || (traits.READ_KEEPS_FLAGS && state.readableListening);
    if (state.flowing !== false) this.resume();
    return this;
  },

  /** @type {(name: string, listener: Function) => AnyStream} */
  removeListener(name, listener) {
    emitter.removeListener.call(this, name, listener);
    if (name === 'readable') nextTick(reviewMode, this);
    if (name === 'data' && this.listenerCount('data') === 0) this._readableState.dataListening = false;
    return this;
  },

  /** @param {string} [name] */
  removeAllListeners(name) {
    Reflect.apply(emitter.removeAllListeners, this, arguments);
    if (name === 'readable' || name === undefined) nextTick(reviewMode, this);
    return this;
  },

  resume() {
    const state = this._readableState;
    if (state.destroyed && traits.READ_DESTROYED_STAYS_PUT) return this;
    state.paused = false;
    if (state.flowing) return this;
    state.flowing = !state.readableListening;
    if (!state.resumeScheduled) nextTick(startFlow, this);
    state.resumeScheduled = true;
    return this;
  },

  pause() {
    const state = this._readableState;
    if (state.destroyed && traits.READ_DESTROYED_STAYS_PUT) return this;
    if (state.flowing !== false) {
      state.flowing = false;
      this.emit('pause');
    }
    state.paused = true;
    return this;
  },

  /** @param {AnyStream} source */
  wrap(source) {
    require('./legacy').wrap(this, source);
    return this;
  },

  [Symbol.asyncIterator]() {
    return require('./iterator').iterate(this);
  },

  /** @param {Options} [options] */
  iterator(options) {
    if (options !== undefined) require('../validators').validateObject(options, 'options');
    return require('./iterator').iterate(this, options);
  },

  get readableDidRead() {
    const state = this._readableState;
    const isOver = state.endEmitted || state.errorEmitted || state.closeEmitted;
    return state.dataEmitted || Boolean(traits.READ_COUNTS_END_AS_READ && isOver);
  },
  get readableAborted() {
    const state = this._readableState;
    return state.readable !== false && Boolean(state.destroyed || state.errored) && !state.endEmitted;
  },
  get readableHighWaterMark() {
    return this._readableState.highWaterMark;
  },
  get readableFlowing() {
    return this._readableState.flowing;
  },
  set readableFlowing(value) {
    if (this._readableState) this._readableState.flowing = value;
  },
  get readableLength() {
    return this._readableState.length;
  },
  get readableObjectMode() {
    return this._readableState?.objectMode ?? false;
  },
  get readableEncoding() {
    return this._readableState?.encoding ?? null;
  },
  get readableEnded() {
    return this._readableState?.endEmitted ?? false;
  },
});

const prototype = /** @type {any} */ (Readable.prototype);
prototype.addListener = prototype.on;
prototype.off = prototype.removeListener;

if (traits.STREAM_TRACKS_FAILURE) {
  define(prototype, {
    get readable() {
      const state = this._readableState;
      return Boolean(state) && state.readable !== false && !state.destroyed && !state.errorEmitted && !state.endEmitted;
    },
    set readable(value) {
      if (this._readableState) this._readableState.readable = Boolean(value);
    },
  });
}

define(Readable, {
  _fromList: take,
  /** @type {(iterable: unknown, options?: Options) => AnyStream} */
  from: (iterable, options) => require('./from').from(iterable, options),
  /** @type {(source: AnyStream, options?: Options) => AnyStream} */
  wrap: (source, options) => require('./legacy').wrapped(source, options),
});

module.exports = { Readable: /** @type {any} */ (Readable), addReadableSide, beginReading };
