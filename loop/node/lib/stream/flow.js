// What keeps a readable side moving: 'readable', 'data' and reading ahead.
const traits = require('native:traits');
const { nextTick } = require('native:process');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./reading').ReadableState} ReadableState */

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

/** @type {(stream: AnyStream, chunk: unknown) => void} */
function emitData(stream, chunk) {
  stream._readableState.dataEmitted = true;
  stream.emit('data', chunk);
}

module.exports = { announce, announceNow, emitData, flow, hearsData, isBroken, readAhead, setWish };
