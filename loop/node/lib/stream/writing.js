// The writable side: one write in progress, the others queued, and the way from end() to 'finish'.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { SideState, noop, streamError } = require('./base');
const { callHook, fail, recordError } = require('./lifecycle');
const Queue = require('./queue');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(error?: any) => void} Done */
/** @typedef {{ chunk: any, encoding: string, callback: Done }} Write */

/** The arguments of a callback that reports success. */
const SUCCESS = traits.WRITE_SKIPS_IDLE_TICKS ? [null] : [];

/** @param {WritableState} state */
const isUncancelled = (state) => !(traits.WRITE_CLOSE_CANCELS_FINISH && (state.errorEmitted || state.closeEmitted));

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

/** @param {WritableState} state */
function canFinish(state) {
  if (!state.ending || state.finished || state.writing || state.length > 0 || state.buffered.length > 0) return false;
  if (state.errored || !state.constructed || (state.destroyed && traits.WRITE_RECHECKS_FINISH)) return false;
  return !(traits.WRITE_ENDS_DIRECTLY && (state.errorEmitted || state.closeEmitted));
}

/** @type {(state: WritableState, values: unknown[]) => void} */
function callEndCallbacks(state, values) {
  for (const callback of state.endCallbacks.splice(0)) callback(...values);
}

/** @param {AnyStream} stream */
function finish(stream) {
  const { _writableState: state, _readableState: other } = stream;
  state.finished = true;
  callEndCallbacks(state, SUCCESS);
  stream.emit('finish');
  if (state.autoDestroy && (!other || (other.autoDestroy && (other.endEmitted || other.readable === false)))) {
    stream.destroy();
  }
}

/** @type {(stream: AnyStream, isStillDue: (state: WritableState) => boolean) => void} */
function finishInATick(stream, isStillDue) {
  const state = stream._writableState;
  state.pendingcb++;
  nextTick(() => {
    state.pendingcb--;
    if (isStillDue(state)) finish(stream);
  });
}

/** @param {AnyStream} stream */
function emitPrefinish(stream) {
  stream._writableState.prefinished = true;
  stream.emit('prefinish');
}

/** @param {AnyStream} stream */
function finalizeNow(stream) {
  const state = stream._writableState;
  state.sync = true;
  callHook(stream, '_final', (error) => {
    state.pendingcb--;
    if (error) {
      callEndCallbacks(state, [error]);
      fail(stream, error, state.sync);
    } else if (canFinish(state)) {
      emitPrefinish(stream);
      finishInATick(stream, isUncancelled);
    }
  });
  state.sync = false;
}

/** @param {AnyStream} stream */
function finalizeLate(stream) {
  stream._final((/** @type {unknown} */ error) => {
    stream._writableState.pendingcb--;
    if (error) fail(stream, error);
    if (error && traits.STREAM_FAILS_ONCE) return;
    emitPrefinish(stream);
    tryFinish(stream);
  });
}

/** @param {AnyStream} stream */
function finalize(stream) {
  const state = stream._writableState;
  if (typeof stream._final !== 'function' || state.destroyed) return emitPrefinish(stream);
  state.finalCalled = true;
  state.pendingcb++;
  return traits.WRITE_ENDS_DIRECTLY ? finalizeNow(stream) : nextTick(finalizeLate, stream);
}

/** @param {WritableState} state */
const hasNoError = (state) => !(traits.STREAM_FAILS_ONCE && state.errorEmitted);

/** @type {(stream: AnyStream, mustWait?: boolean) => void} */
function tryFinish(stream, mustWait) {
  const state = stream._writableState;
  if (!canFinish(state)) return;
  if (!state.prefinished && !state.finalCalled) finalize(stream);
  if (state.pendingcb !== 0) return;
  const isDue = traits.WRITE_ENDS_DIRECTLY ? canFinish : hasNoError;
  if (!mustWait || !traits.STREAM_TRACKS_FAILURE) {
    if (isDue(state)) finish(stream);
  } else if (!traits.WRITE_ENDS_DIRECTLY || traits.WRITE_RECHECKS_FINISH) {
    finishInATick(stream, isDue);
  } else if (isDue(state)) {
    finishInATick(stream, isUncancelled);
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

/** @type {(stream: AnyStream, size: number, callback: Done, hook: string, ...values: unknown[]) => void} */
function dispatch(stream, size, callback, hook, ...values) {
  const state = stream._writableState;
  state.writelen = size;
  state.writecb = callback;
  state.writing = state.sync = true;
  if (state.destroyed) state.onwrite(streamError('ERR_STREAM_DESTROYED', 'write'));
  else stream[hook](...values, state.onwrite);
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
  dispatch(stream, state.length, callback, '_writev', Object.assign(writes.slice(), { allBuffers }));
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
    const { chunk, encoding, callback } = state.buffered.first();
    dispatch(stream, state.sizeOf(chunk), callback, '_write', chunk, encoding);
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
  if (state.writing || state.corked || state.errored || !state.constructed)
    state.buffered.push({ chunk, encoding, callback });
  else dispatch(stream, size, callback, '_write', chunk, encoding);
  if (traits.WRITE_SKIPS_IDLE_TICKS) {
    hasRoom = state.length < state.highWaterMark || state.length === 0;
    if (!hasRoom) state.needDrain = true;
  }
  return hasRoom && !(traits.STREAM_FAILS_ONCE && (state.errored || state.destroyed));
}

module.exports = { SUCCESS, WritableState, abandonQueue, submit, tryFinish, writeQueued };
