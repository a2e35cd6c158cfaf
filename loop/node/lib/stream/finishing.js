// A writable side's way from end() to 'finish'.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { callHook, fail } = require('./lifecycle');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./writing').WritableState} WritableState */

/** The arguments of a callback that reports success. */
const SUCCESS = traits.WRITE_SKIPS_IDLE_TICKS ? [null] : [];

/** @param {WritableState} state */
const isUncancelled = (state) => !(traits.WRITE_CLOSE_CANCELS_FINISH && (state.errorEmitted || state.closeEmitted));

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

module.exports = { SUCCESS, callEndCallbacks, canFinish, tryFinish };
