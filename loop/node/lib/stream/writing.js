// The writable side: its state, the one write in progress, and the others in their queue.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { SideState, noop, streamError } = require('./base');
const { SUCCESS, callEndCallbacks, canFinish, tryFinish } = require('./finishing');
const { fail, recordError } = require('./lifecycle');
const Queue = require('./queue');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(error?: any) => void} Done */
/** @typedef {{ chunk: any, encoding?: string, callback: Done }} Write */

class WritableState extends SideState {
  /**
   * @param {import('./base').Options} options
   * @param {AnyStream} stream
   * @param {boolean} isDuplex
   */
  constructor(options, stream, isDuplex) {
    super(options, isDuplex ? 'writable' : undefined);
    this.decodeStrings = options.decodeStrings !== false;
    this.writing = this.needDrain = this.bufferProcessing = this.tickPending = false;
    this.ending = this.finalCalled = this.prefinished = this.finished = false;
    this.corked = this.writelen = this.pendingcb = 0;
    this.buffered = new Queue();
    /** @type {Done | null} */
    this.writecb = null;
    /** The writes that the next tick calls back. @type {{ callback: Done, count: number } | null} */
    this.batch = null;
    /** @type {Done[]} */
    this.endCallbacks = [];
    /** @type {Done} */
    this.onwrite = (error) => onWritten(stream, error);
  }

  getBuffer() {
    return this.buffered.toArray();
  }

  get bufferedRequestCount() {
    return this.buffered.length;
  }
}

/**
 * Calls back all that still wait, with an error.
 * @param {WritableState} state
 */
function abandonQueue(state) {
  if (state.writing || !traits.STREAM_FAILS_ONCE) return;
  /** @param {string} method */
  const reason = (method) =>
    (traits.WRITE_PASSES_ON_ERROR && state.errored) || streamError('ERR_STREAM_DESTROYED', method);
  while (state.buffered.length > 0) {
    const { chunk, callback } = state.buffered.shift();
    state.length -= state.sizeOf(chunk);
    callback(reason('write'));
  }
  if (state.endCallbacks.length > 0) callEndCallbacks(state, [reason('end')]);
}

/** @type {(stream: AnyStream, callback: Done, count: number, wasLast?: boolean) => void} */
function afterWrite(stream, callback, count, wasLast) {
  const state = stream._writableState;
  state.tickPending = false;
  const isOver = traits.WRITE_SHARES_TICKS ? state.ending || state.destroyed : wasLast;
  if (state.needDrain && state.length === 0 && !isOver) {
    state.needDrain = false;
    stream.emit('drain');
  }
  for (let left = count; left > 0; left--) {
    state.pendingcb--;
    callback(...SUCCESS);
  }
  if (state.destroyed) abandonQueue(state);
  tryFinish(stream, Boolean(traits.WRITE_SKIPS_IDLE_TICKS));
}

/** @type {(stream: AnyStream, callback: Done) => void} */
function afterUnheardWrite(stream, callback) {
  const state = stream._writableState;
  if (!state.tickPending && (state.objectMode || (state.needDrain && state.length === 0))) {
    state.tickPending = true;
    nextTick(afterWrite, stream, callback, 1);
  } else {
    state.pendingcb--;
    tryFinish(stream, true);
  }
}

/** @type {(stream: AnyStream, callback: Done) => void} */
function afterSyncWrite(stream, callback) {
  const state = stream._writableState;
  if (callback === noop && traits.WRITE_SKIPS_IDLE_TICKS) return afterUnheardWrite(stream, callback);
  if (state.batch?.callback === callback) return void state.batch.count++;
  const batch = (state.batch = { callback, count: 1 });
  state.tickPending = true;
  return nextTick(() => {
    state.batch = null;
    afterWrite(stream, callback, batch.count);
  });
}

/** @type {(stream: AnyStream, callback: Done, error: unknown) => void} */
function failWrite(stream, callback, error) {
  stream._writableState.pendingcb--;
  callback(error);
  abandonQueue(stream._writableState);
  fail(stream, error);
}

/** @type {(stream: AnyStream, callback: Done, error: unknown) => void} */
function failWriteAndGoOn(stream, callback, error) {
  const state = stream._writableState;
  const { sync } = state;
  state.pendingcb--;
  if (sync) {
    nextTick(callback, error);
    nextTick(tryFinish, stream);
  } else {
    callback(error);
  }
  state.errorEmitted = true;
  fail(stream, error);
  if (!sync) tryFinish(stream);
}

/** @type {(stream: AnyStream, error: unknown) => void} */
function onWritten(stream, error) {
  const state = stream._writableState;
  const { sync, writecb: callback } = state;
  if (callback === null) {
    if (!traits.STREAM_TRACKS_FAILURE) throw streamError('ERR_MULTIPLE_CALLBACK');
    return fail(stream, streamError('ERR_MULTIPLE_CALLBACK'));
  }
  state.writing = false;
  state.writecb = null;
  state.length -= state.writelen;
  state.writelen = 0;
  if (error) {
    if (!traits.STREAM_FAILS_ONCE) return failWriteAndGoOn(stream, callback, error);
    recordError(stream, error);
    return sync ? nextTick(failWrite, stream, callback, error) : failWrite(stream, callback, error);
  }
  const wasLast = state.destroyed || canFinish(state);
  if (!wasLast) writeQueued(stream);
  if (!sync) return afterWrite(stream, callback, 1, wasLast);
  return traits.WRITE_SHARES_TICKS
    ? afterSyncWrite(stream, callback)
    : nextTick(afterWrite, stream, callback, 1, wasLast);
}

/**
 * Hands one chunk to _write, or with `isBatch` a list of writes to _writev.
 * @type {(stream: AnyStream, size: number, write: Write, isBatch?: boolean) => void}
 */
function dispatch(stream, size, { chunk, encoding, callback }, isBatch) {
  const state = stream._writableState;
  state.writelen = size;
  state.writecb = callback;
  state.writing = state.sync = true;
  if (state.destroyed) state.onwrite(streamError('ERR_STREAM_DESTROYED', 'write'));
  else if (isBatch) stream._writev(chunk, state.onwrite);
  else stream._write(chunk, encoding, state.onwrite);
  state.sync = false;
}

/** @param {AnyStream} stream */
function writeTogether(stream) {
  const state = stream._writableState;
  /** @type {Write[]} */
  const writes = state.getBuffer();
  const isUnheard = traits.STREAM_TRACKS_FAILURE && writes.every((write) => write.callback === noop);
  /** @type {Done} */
  const callEach = (error) => {
    for (const write of writes) {
      if (!traits.STREAM_TRACKS_FAILURE) state.pendingcb--;
      write.callback(error);
    }
  };
  const callback = isUnheard ? noop : callEach;
  const allBuffers = writes.every((write) => write.encoding === 'buffer');
  // In old versions each write stays pending beside the batch, until its own callback.
  state.pendingcb += traits.STREAM_TRACKS_FAILURE ? 1 - writes.length : 1;
  dispatch(stream, state.length, { chunk: Object.assign(writes.slice(), { allBuffers }), callback }, true);
  state.buffered.clear();
}

/**
 * A write leaves the queue only after its hook has returned, so the stream cannot finish from inside the hook.
 * @param {AnyStream} stream
 */
function writeQueued(stream) {
  const state = stream._writableState;
  if (state.buffered.length === 0 || state.corked || state.bufferProcessing || !state.constructed) return;
  if (state.destroyed && traits.STREAM_TRACKS_FAILURE) return;
  state.bufferProcessing = true;
  if (state.buffered.length > 1 && stream._writev) writeTogether(stream);
  while (state.buffered.length > 0 && !state.writing) {
    const write = state.buffered.first();
    dispatch(stream, state.sizeOf(write.chunk), write);
    state.buffered.shift();
  }
  state.bufferProcessing = false;
}

/**
 * Starts or queues a write. Returns whether there is room for more.
 * @type {(stream: AnyStream, chunk: unknown, encoding: string | undefined, callback: Done) => boolean}
 */
function submit(stream, chunk, encoding, callback) {
  const state = stream._writableState;
  const size = state.sizeOf(chunk);
  state.pendingcb++;
  state.length += size;
  let hasRoom = state.length < state.highWaterMark;
  if (!hasRoom && !traits.WRITE_SKIPS_IDLE_TICKS) state.needDrain = true;
  const write = { chunk, encoding, callback };
  if (state.writing || state.corked || state.errored || !state.constructed) state.buffered.push(write);
  else dispatch(stream, size, write);
  if (traits.WRITE_SKIPS_IDLE_TICKS) {
    hasRoom = state.length < state.highWaterMark || state.length === 0;
    if (!hasRoom) state.needDrain = true;
  }
  return hasRoom && !(traits.STREAM_FAILS_ONCE && (state.errored || state.destroyed));
}

module.exports = { WritableState, abandonQueue, submit, writeQueued };
