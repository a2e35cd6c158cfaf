// The readable side: its buffer, and the ticks by which chunks come in and go out.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { SideState, asBuffer, bytes, errors, streamError } = require('./base');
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

/** @type {(state: ReadableState) => boolean} */
const isBroken = (state) => state.destroyed || Boolean(traits.READ_STOPS_ON_ERROR && state.errored);

/** @type {(stream: AnyStream) => boolean} */
const hearsData = (stream) =>
  traits.READ_KEEPS_FLAGS ? stream._readableState.dataListening : stream.listenerCount('data') > 0;

/** @param {AnyStream} stream */
function flow(stream) {
  const state = stream._readableState;
  while (state.flowing && stream.read() !== null);
}

/** @type {(state: ReadableState, isWanted: boolean) => void} */
function setWish(state, isWanted) {
  if (isWanted || !traits.READ_KEEPS_FLAGS) state.needReadable = isWanted;
}

/** @param {AnyStream} stream */
function announceNow(stream) {
  const state = stream._readableState;
  if (!isBroken(state) && (state.length > 0 || state.ended)) {
    stream.emit('readable');
    state.emittedReadable = false;
  }
  setWish(state, !state.flowing && !state.ended && state.length <= state.highWaterMark);
  flow(stream);
}

/**
 * Schedules 'readable', unless it is on its way.
 * @param {AnyStream} stream
 */
function announce(stream) {
  const state = stream._readableState;
  state.needReadable = false;
  if (state.emittedReadable) return;
  state.emittedReadable = true;
  nextTick(announceNow, stream);
}

/** @param {AnyStream} stream */
function fill(stream) {
  const state = stream._readableState;
  const hasRoom = () => state.length < state.highWaterMark || (state.flowing && state.length === 0);
  for (let before = -1; before !== state.length && !state.reading && !state.ended && hasRoom();) {
    before = state.length;
    stream.read(0);
  }
  state.readingMore = false;
}

/** @param {AnyStream} stream */
function readAhead(stream) {
  const state = stream._readableState;
  if (state.readingMore || !state.constructed || (state.reading && traits.READ_AHEAD_WAITS_FOR_READ)) return;
  state.readingMore = true;
  nextTick(fill, stream);
}

/** @type {(state: ReadableState, chunk: unknown, atFront?: boolean) => void} */
function store(state, chunk, atFront) {
  state.length += state.sizeOf(chunk);
  if (atFront) state.buffer.unshift(chunk);
  else state.buffer.push(chunk);
}

/** @param {AnyStream} stream */
function endInput(stream) {
  const state = stream._readableState;
  state.reading = false;
  if (state.ended) return;
  const rest = state.decoder?.end();
  if (rest) store(state, rest);
  state.ended = true;
  if (state.sync) {
    const isAwaited = state.flowing || state.needReadable || stream.listenerCount('readable') > 0;
    if (isAwaited || !traits.READ_END_IS_LAZY) announce(stream);
    else state.endUnannounced = true;
    return;
  }
  state.needReadable = false;
  if (state.emittedReadable && traits.READ_END_SKIPS_ANNOUNCED) return;
  state.emittedReadable = true;
  announceNow(stream);
}

/** @type {(stream: AnyStream, chunk: unknown) => void} */
function emitData(stream, chunk) {
  stream._readableState.dataEmitted = true;
  stream.emit('data', chunk);
}

/** @type {(stream: AnyStream, chunk: unknown, atFront?: boolean) => void} */
function accept(stream, chunk, atFront) {
  const state = stream._readableState;
  if (state.flowing && state.length === 0 && !state.sync && (traits.READ_DROPS_UNHEARD || hearsData(stream))) {
    state.awaited.length = 0;
    emitData(stream, chunk);
  } else {
    store(state, chunk, atFront);
    if (state.needReadable) announce(stream);
  }
  readAhead(stream);
}

/** @type {(state: ReadableState, text: string, encoding: string, atFront: boolean) => unknown} */
function encode(state, text, encoding, atFront) {
  if (encoding === state.encoding || (atFront && traits.READ_UNSHIFTS_TEXT_AS_IS)) return text;
  const encoded = bytes().from(text, encoding);
  return atFront && state.encoding ? encoded.toString(state.encoding) : encoded;
}

/** @type {(stream: AnyStream, chunk: any, needsDecoding: boolean) => void} */
function append(stream, chunk, needsDecoding) {
  const state = stream._readableState;
  state.reading = false;
  const decoded = chunk !== undefined && state.decoder && needsDecoding ? state.decoder.write(chunk) : chunk;
  if (state.objectMode || decoded?.length > 0) accept(stream, decoded);
  else readAhead(stream);
}

/**
 * push() and unshift(). Returns whether there is room for more.
 * @type {(stream: AnyStream, given: any, encoding: string | undefined, atFront: boolean) => boolean}
 */
function add(stream, given, encoding, atFront) {
  const state = stream._readableState;
  let chunk = given;
  if (!state.objectMode && given != null) {
    chunk =
      typeof given === 'string' ? encode(state, given, encoding || state.defaultEncoding, atFront) : asBuffer(given);
  }
  if (given === null) {
    endInput(stream);
  } else if (chunk === undefined && given !== undefined) {
    fail(stream, errors().badChunk(given));
    if (traits.READ_KEEPS_FLAGS) return false;
  } else if (!state.objectMode && !chunk?.length) {
    if (!atFront) append(stream, chunk, false);
  } else if (atFront ? state.endEmitted : state.ended) {
    fail(stream, streamError(atFront ? 'ERR_STREAM_UNSHIFT_AFTER_END_EVENT' : 'ERR_STREAM_PUSH_AFTER_EOF'));
  } else if (isBroken(state) && (!atFront || traits.READ_FAILS_QUIETLY)) {
    return false;
  } else if (atFront) {
    accept(stream, chunk, true);
  } else {
    append(stream, chunk, state.objectMode ? !encoding : typeof chunk !== 'string');
  }
  return !state.ended && (state.length < state.highWaterMark || state.length === 0);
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

module.exports = { ReadableState, add, announce, flow, hearsData, newDecoder, read, readAhead, take };
