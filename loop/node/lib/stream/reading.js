// The readable side: its state, and how chunks and the end go out of it.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { SideState, bytes } = require('./base');
const { announce, emitData, isBroken, setWish } = require('./flow');
const { fail } = require('./lifecycle');
const Queue = require('./queue');

/** @typedef {import('./base').AnyStream} AnyStream */

const LARGEST_MARK = 2 ** 30;

/** @param {string} encoding */
const newDecoder = (encoding) => new (require('../string_decoder').StringDecoder)(encoding);

class ReadableState extends SideState {
  /**
   * @param {import('./base').Options} options
   * @param {AnyStream} _stream
   * @param {boolean} isDuplex
   */
  constructor(options, _stream, isDuplex) {
    super(options, isDuplex ? 'readable' : undefined);
    this.buffer = new Queue();
    /** @type {AnyStream[]} */
    this.pipes = [];
    /** The destinations that owe a 'drain'. @type {AnyStream[]} */
    this.awaited = [];
    /** Null until something starts or stops the flow. @type {boolean | null} */
    this.flowing = null;
    /** Null until pause() or resume() is called. @type {boolean | null} */
    this.paused = null;
    this.endEmitted = this.reading = this.readingMore = this.needReadable = this.emittedReadable = false;
    this.readableListening = this.dataListening = this.resumeScheduled = this.dataEmitted = false;
    this.multiAwaitDrain = this.endScheduled = this.endUnannounced = false;
    this.decoder = options.encoding ? newDecoder(options.encoding) : null;
    this.encoding = options.encoding || null;
  }

  get pipesCount() {
    return this.pipes.length;
  }
}

/** @param {AnyStream} stream */
function endWritableSide(stream) {
  if (stream.writable && !stream.writableEnded && !stream.destroyed) stream.end();
}

/** @param {AnyStream} stream */
function emitEnd(stream) {
  const { _readableState: state, _writableState: other } = stream;
  state.endScheduled = false;
  const hasFailed = traits.READ_FAILS_QUIETLY ? state.errored : traits.STREAM_TRACKS_FAILURE && state.errorEmitted;
  if (hasFailed || state.closeEmitted || state.endEmitted || state.length > 0) return;
  state.endEmitted = true;
  if (!traits.STREAM_TRACKS_FAILURE) stream.readable = false;
  stream.emit('end');
  if (traits.STREAM_TRACKS_FAILURE && stream.writable && stream.allowHalfOpen === false) {
    nextTick(endWritableSide, stream);
  } else if (state.autoDestroy && (!other || (other.autoDestroy && (other.finished || other.writable === false)))) {
    stream.destroy();
  }
}

/** @param {AnyStream} stream */
function scheduleEnd(stream) {
  const state = stream._readableState;
  if (state.endEmitted || (state.endScheduled && traits.READ_END_IS_LAZY)) return;
  state.endScheduled = true;
  nextTick(emitEnd, stream);
}

/**
 * How much read(asked) can give now. NaN asks for whatever there is.
 * @type {(state: ReadableState, asked: number) => number}
 */
function available(state, asked) {
  if (asked <= 0 || (state.length === 0 && state.ended)) return 0;
  if (state.objectMode) return 1;
  if (Number.isNaN(asked)) {
    const takesOne = state.flowing || (traits.READ_ONE_CHUNK && !state.decoder);
    return takesOne && state.length > 0 ? state.buffer.first().length : state.length;
  }
  if (asked <= state.length || state.ended) return Math.min(asked, state.length);
  if (traits.READ_WANTS_EARLY) state.needReadable = true;
  return 0;
}

/** @type {(size: number, state: ReadableState) => any} */
function take(size, state) {
  if (state.length === 0) return null;
  if (state.objectMode) return state.buffer.shift();
  const parts = [];
  for (let missing = size; missing > 0;) {
    const chunk = state.buffer.shift();
    if (chunk.length > missing) state.buffer.unshift(chunk.slice(missing));
    parts.push(chunk.length > missing ? chunk.slice(0, missing) : chunk);
    missing -= chunk.length;
  }
  if (state.decoder) return parts.join('');
  return parts.length === 1 ? parts[0] : bytes().concat(parts);
}

/** @type {(state: ReadableState, size: number) => void} */
function raiseMark(state, size) {
  if (state.objectMode && traits.READ_WANTS_EARLY) return;
  if (size > LARGEST_MARK && traits.READ_FAILS_QUIETLY)
    throw require('../validators').badRange('size', '<= 1GiB', size);
  state.highWaterMark = size >= LARGEST_MARK ? LARGEST_MARK : 2 ** (32 - Math.clz32(size - 1));
}

/**
 * Calls _read if it may be called. Returns whether it has answered already.
 * @param {AnyStream} stream
 */
function pull(stream) {
  const state = stream._readableState;
  if (state.ended || state.reading || !state.constructed || (isBroken(state) && !traits.READ_WANTS_EARLY)) return false;
  state.reading = state.sync = true;
  if (state.length === 0) state.needReadable = true;
  try {
    stream._read(state.highWaterMark);
  } catch (error) {
    if (!traits.READ_FAILS_QUIETLY) throw error;
    fail(stream, error);
  }
  state.sync = false;
  return !state.reading;
}

/** @type {(stream: AnyStream, asked: number, size: number) => any} */
function handOut(stream, asked, size) {
  const state = stream._readableState;
  const chunk = size > 0 ? take(size, state) : null;
  const taken = chunk === null ? 0 : size;
  state.length -= taken;
  if (chunk === null) setWish(state, state.length <= state.highWaterMark);
  else state.awaited.length = 0;
  if (state.length === 0 && !state.ended) state.needReadable = true;
  if (state.length === 0 && state.ended && asked !== taken) scheduleEnd(stream);
  const isSilenced = traits.READ_FAILS_QUIETLY && (state.errorEmitted || state.closeEmitted);
  if (chunk !== null && !isSilenced) emitData(stream, chunk);
  return chunk;
}

/** @type {(stream: AnyStream, asked: number) => any} */
function read(stream, asked) {
  const state = stream._readableState;
  if (asked > state.highWaterMark) raiseMark(state, asked);
  if (asked !== 0) state.emittedReadable = state.endUnannounced = false;
  if (asked === 0 && state.needReadable && (state.ended || state.length >= Math.max(state.highWaterMark, 1))) {
    if (state.length === 0) scheduleEnd(stream);
    else announce(stream);
    return null;
  }
  const size = available(state, asked);
  if (size === 0 && state.ended) {
    if (state.length === 0) scheduleEnd(stream);
    return null;
  }
  const runsLow = state.needReadable || state.length === 0 || state.length - size < state.highWaterMark;
  return handOut(stream, asked, runsLow && pull(stream) ? available(state, asked) : size);
}

module.exports = { ReadableState, newDecoder, read, take };
