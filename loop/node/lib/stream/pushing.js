// How chunks come into a readable side.
const traits = require('native:traits');
const { asBuffer, bytes, errors, streamError } = require('./base');
const { announce, announceNow, emitData, hearsData, isBroken, readAhead } = require('./flow');
const { fail } = require('./lifecycle');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./reading').ReadableState} ReadableState */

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

module.exports = { add };
