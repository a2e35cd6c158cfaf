// How a stream of any kind starts, fails and is destroyed.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { Stream, errors, once, streamError, takeHooks } = require('./base');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(error?: any) => void} Done */

/** The destruction of each stream that must first finish _construct. @type {WeakMap<object, Done>} */
const postponed = new WeakMap();

/** @type {(stream: AnyStream, field: string) => any} */
const eitherSide = (stream, field) => stream._writableState?.[field] || stream._readableState?.[field];

/** @type {(stream: AnyStream, field: string, value?: unknown) => void} */
function mark(stream, field, value = true) {
  if (stream._writableState) stream._writableState[field] = value;
  if (stream._readableState) stream._readableState[field] = value;
}

/** @type {(stream: AnyStream, error: unknown) => void} */
function recordError(stream, error) {
  if (!error || !traits.STREAM_FAILS_ONCE) return;
  if (stream._writableState) stream._writableState.errored ||= error;
  if (stream._readableState && traits.STREAM_TRACKS_FAILURE) stream._readableState.errored ||= error;
}

/**
 * Lets the promise that a hook returned stand for its callback, in the versions that allow it.
 * @type {(result: any, done: Done, isCalled?: () => boolean) => void}
 */
function adoptPromise(result, done, isCalled = () => false) {
  if (!traits.STREAM_HOOKS_MAY_BE_ASYNC || typeof result?.then !== 'function') return;
  /** @type {Done} */
  const settle = (error) => void (isCalled() || nextTick(done, error));
  result.then(() => (traits.STREAM_GUARDS_HOOKS ? settle(null) : isCalled() || done(null)), settle);
}

/**
 * Calls a hook that must call back once. A throw counts as its error.
 * @type {(stream: AnyStream, hook: string, done: Done, relay?: (report: Done) => Done) => void}
 */
function callHook(stream, hook, done, relay = (/** @type {Done} */ report) => report) {
  let isCalled = false;
  const report = relay((error) => {
    if (isCalled) return fail(stream, error ?? streamError('ERR_MULTIPLE_CALLBACK'));
    isCalled = true;
    return done(error);
  });
  try {
    adoptPromise(stream[hook](report), report, () => isCalled);
  } catch (error) {
    if (!traits.STREAM_GUARDS_HOOKS) throw error;
    report(error);
  }
}

/** @type {(stream: AnyStream, error: unknown) => void} */
function emitError(stream, error) {
  if (traits.STREAM_TRACKS_FAILURE) {
    if (eitherSide(stream, 'errorEmitted')) return;
    mark(stream, 'errorEmitted');
  }
  stream.emit('error', error);
}

/** @type {(stream: AnyStream, error?: unknown) => void} */
function emitClose(stream, error) {
  if (error) emitError(stream, error);
  if (traits.STREAM_TRACKS_FAILURE) mark(stream, 'closeEmitted');
  if (eitherSide(stream, 'emitClose')) stream.emit('close');
}

/**
 * Destroys the stream with the error or only emits it, as `autoDestroy` says.
 * @type {(stream: AnyStream, error: unknown, mustWait?: boolean) => void}
 */
function fail(stream, error, mustWait) {
  if (traits.STREAM_TRACKS_FAILURE && eitherSide(stream, 'destroyed')) return;
  if (eitherSide(stream, 'autoDestroy')) return void stream.destroy(error);
  if (!traits.STREAM_TRACKS_FAILURE) return void ((!traits.STREAM_FAILS_ONCE || claimError(stream)) && emitError(stream, error));
  recordError(stream, error);
  if (mustWait) nextTick(emitError, stream, error);
  else emitError(stream, error);
}

/**
 * Whether an error may still be emitted, where only the writable side remembers one.
 * @param {AnyStream} stream
 */
function claimError(stream) {
  if (eitherSide(stream, 'errorEmitted')) return false;
  if (stream._writableState || traits.STREAM_FAILS_ONCE) mark(stream, 'errorEmitted');
  return true;
}

/** @type {(stream: AnyStream, error: unknown, callback?: Done) => void} */
function destroyUntracked(stream, error, callback) {
  recordError(stream, error);
  if (eitherSide(stream, 'destroyed')) {
    if (callback) callback(error);
    else if (error && claimError(stream)) nextTick(emitError, stream, error);
    return;
  }
  mark(stream, 'destroyed');
  stream._destroy(error || null, (/** @type {unknown} */ outcome) => {
    if (callback && traits.STREAM_FAILS_ONCE) callback(outcome);
    nextTick(emitClose, stream, !callback && outcome && claimError(stream) ? outcome : undefined);
    if (callback && !traits.STREAM_FAILS_ONCE) callback(outcome);
  });
}

/** @type {(stream: AnyStream, error: unknown, callback?: Done) => void} */
function release(stream, error, callback) {
  /** @type {Done} */
  const close = (outcome) => {
    recordError(stream, outcome);
    mark(stream, 'closed');
    if (typeof callback === 'function') callback(outcome);
    nextTick(emitClose, stream, outcome);
  };
  if (!traits.STREAM_CONSTRUCTS) return void stream._destroy(error || null, close);
  const closeOnce = once(close);
  try {
    adoptPromise(stream._destroy(error || null, closeOnce), closeOnce);
  } catch (thrown) {
    if (!traits.STREAM_GUARDS_HOOKS) throw thrown;
    closeOnce(thrown);
  }
}

/** @type {(stream: AnyStream, onReady: () => void) => void} */
function construct(stream, onReady) {
  /** @type {Done} */
  const done = (error) => {
    mark(stream, 'constructed');
    if (eitherSide(stream, 'destroyed')) postponed.get(stream)?.(error);
    else if (error) fail(stream, error, true);
    else if (traits.STREAM_CONSTRUCT_RESULT_WAITS) onReady();
    else nextTick(onReady);
  };
  /** @type {(report: Done) => Done} */
  const inATick = (report) => (error) => nextTick(report, error);
  mark(stream, 'constructed', false);
  nextTick(callHook, stream, '_construct', done, traits.STREAM_CONSTRUCT_RESULT_WAITS ? inATick : undefined);
}

/**
 * The end of every constructor, once the states exist.
 * @type {(stream: AnyStream, options: import('./base').Options, onReady: () => void) => void}
 */
function start(stream, options, onReady) {
  takeHooks(stream, options, traits.STREAM_CONSTRUCTS ? ['destroy', 'construct'] : ['destroy']);
  Stream.call(stream, options);
  if (!traits.STREAM_CONSTRUCTS) return;
  if (options.signal) require('./teardown').addAbortSignal(options.signal, stream);
  if (typeof stream._construct === 'function') construct(stream, onReady);
}

/** @type {ThisType<AnyStream> & Record<string | symbol, any>} */
const methods = {
  /** @type {(error?: unknown, callback?: Done) => AnyStream} */
  destroy(error, callback) {
    if (!traits.STREAM_TRACKS_FAILURE) {
      destroyUntracked(this, error, callback);
    } else if (eitherSide(this, 'destroyed')) {
      if (typeof callback === 'function') callback();
    } else {
      recordError(this, error);
      mark(this, 'destroyed');
      if (eitherSide(this, 'constructed')) release(this, error, callback);
      else postponed.set(this, (failure) => release(this, errors().joinErrors(failure, error), callback));
    }
    return this;
  },

  _undestroy() {
    const { _readableState: reading, _writableState: writing } = this;
    for (const field of ['destroyed', 'closed', 'closeEmitted', 'errorEmitted']) mark(this, field, false);
    mark(this, 'constructed');
    mark(this, 'errored', null);
    const startsEnded = (/** @type {unknown} */ isOpen) => Boolean(traits.DUPLEX_SIDES_START_ENDED) && isOpen === false;
    if (reading) {
      reading.reading = false;
      reading.ended = reading.endEmitted = startsEnded(reading.readable);
    }
    if (writing) {
      writing.finalCalled = writing.prefinished = false;
      writing.ended = writing.ending = writing.finished = startsEnded(writing.writable);
    }
  },

  /** @type {(error: unknown, callback: Done) => void} */
  _destroy(error, callback) {
    callback(error);
  },

  /** @param {unknown} error */
  [Symbol.for('nodejs.rejection')](error) {
    this.destroy(error);
  },

  get closed() {
    return Boolean(eitherSide(this, 'closed'));
  },
  get errored() {
    return (this._readableState ?? this._writableState)?.errored ?? null;
  },
  get destroyed() {
    return Boolean(eitherSide(this, 'destroyed'));
  },
  set destroyed(value) {
    mark(this, 'destroyed', value);
  },
};

const { asyncDispose } = /** @type {any} */ (Symbol);
if (asyncDispose) {
  methods[asyncDispose] = function () {
    return require('./teardown').dispose(this);
  };
}

module.exports = { callHook, eitherSide, fail, methods, recordError, start };
