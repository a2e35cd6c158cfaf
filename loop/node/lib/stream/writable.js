// Writable: its methods and their checks.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const {
  Stream,
  asBuffer,
  bytes,
  checkEncoding,
  define,
  errors,
  inherit,
  noop,
  streamError,
  takeHooks,
} = require('./base');
const { SUCCESS, tryFinish } = require('./finishing');
const lifecycle = require('./lifecycle');
const { WritableState, abandonQueue, submit, writeQueued } = require('./writing');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./base').Options} Options */
/** @typedef {(error?: any) => void} Done */

const isInstance = Function.prototype[Symbol.hasInstance];

/** @type {(stream: AnyStream, options: Options, isDuplex: boolean) => void} */
function addWritableSide(stream, options, isDuplex) {
  stream._writableState = new WritableState(options, stream, isDuplex);
  if (!traits.STREAM_TRACKS_FAILURE) stream.writable = true;
  takeHooks(stream, options, ['write', 'writev', 'final']);
}

/** @param {AnyStream} stream */
function beginWriting(stream) {
  if (!stream._writableState.writing) writeQueued(stream);
  tryFinish(stream);
}

/**
 * @this {AnyStream}
 * @param {Options} [options]
 * @returns {AnyStream}
 */
function Writable(options) {
  if (!isInstance.call(Writable, this)) return Reflect.construct(Writable, [options]);
  addWritableSide(this, options ?? {}, false);
  lifecycle.start(this, options ?? {}, () => beginWriting(this));
}
inherit(Writable, Stream);

// A Duplex inherits from Readable, yet counts as a Writable.
Object.defineProperty(Writable, Symbol.hasInstance, {
  /** @param {AnyStream} value */
  value(value) {
    return isInstance.call(this, value) || (this === Writable && value?._writableState instanceof WritableState);
  },
});

/** @type {(state: WritableState, chunk: unknown) => Error | undefined} */
function faultOfChunk(state, chunk) {
  if (chunk === null) return streamError('ERR_STREAM_NULL_VALUES');
  if (state.objectMode || typeof chunk === 'string' || asBuffer(chunk)) return undefined;
  return errors().badChunk(chunk, traits.STREAM_FAILS_ONCE ? undefined : []);
}

/**
 * Reports a write that cannot be made.
 * @type {(stream: AnyStream, error: Error, callback: Done) => Error}
 */
function reject(stream, error, callback) {
  if (traits.STREAM_FAILS_ONCE) nextTick(callback, error);
  lifecycle.fail(stream, error, true);
  if (!traits.STREAM_FAILS_ONCE) nextTick(callback, error);
  return error;
}

/**
 * Returns whether there is room for more, or the error that the write was rejected with.
 * @type {(stream: AnyStream, chunk: any, encoding: string | undefined, callback: Done) => boolean | Error}
 */
function write(stream, chunk, encoding, callback) {
  const state = stream._writableState;
  const ignoresEncoding = state.objectMode && traits.WRITE_SKIPS_IDLE_TICKS;
  if (encoding && encoding !== 'buffer' && traits.WRITE_ENDS_DIRECTLY && !ignoresEncoding) checkEncoding(encoding);
  const fault = faultOfChunk(state, chunk);
  if (fault && traits.STREAM_TRACKS_FAILURE) throw fault;
  if (state.ending) return reject(stream, streamError('ERR_STREAM_WRITE_AFTER_END'), callback);
  if (state.destroyed && traits.STREAM_FAILS_ONCE) {
    return reject(stream, streamError('ERR_STREAM_DESTROYED', 'write'), callback);
  }
  if (fault) return reject(stream, fault, callback);
  const chosen = ignoresEncoding ? encoding : encoding || state.defaultEncoding;
  if (state.objectMode || (typeof chunk === 'string' && !state.decodeStrings))
    return submit(stream, chunk, chosen, callback);
  return submit(stream, asBuffer(chunk) ?? bytes().from(chunk, chosen), 'buffer', callback);
}

/**
 * Calls back on 'finish' or 'error', without making the error count as handled.
 * @type {(stream: AnyStream, callback: Done) => void}
 */
function listenForOutcome(stream, callback) {
  /** @param {unknown[]} failure */
  const listener = (...failure) => {
    stream.removeListener('finish', listener).removeListener('error', listener);
    callback(...failure);
    if (failure.length > 0 && stream.listenerCount('error') === 0) stream.emit('error', failure[0]);
  };
  stream.on('finish', listener).prependListener('error', listener);
}

/** @type {(stream: AnyStream, callback: Done, error?: Error) => void} */
function callAtFinish(stream, callback, error) {
  const state = stream._writableState;
  const failure = error ?? (traits.WRITE_SKIPS_IDLE_TICKS && state.errored);
  if (failure) nextTick(callback, failure);
  else if (state.finished) nextTick(callback, ...SUCCESS);
  else if (traits.WRITE_ENDS_DIRECTLY) state.endCallbacks.push(callback);
  else if (traits.STREAM_TRACKS_FAILURE) listenForOutcome(stream, callback);
  else stream.once('finish', callback);
}

/** @type {(stream: AnyStream, callback: unknown, rejection?: Error) => void} */
function endOutput(stream, callback, rejection) {
  const state = stream._writableState;
  let error = rejection;
  if (!error && !state.ending && !(state.errored && traits.STREAM_TRACKS_FAILURE)) {
    state.ending = true;
    tryFinish(stream, true);
    state.ended = true;
    if (!traits.STREAM_TRACKS_FAILURE) stream.writable = false;
  } else if (!traits.STREAM_FAILS_ONCE) {
    return;
  } else if (!traits.STREAM_TRACKS_FAILURE) {
    if (state.finished && typeof callback === 'function') return void callback(streamError('ERR_STREAM_ALREADY_FINISHED'));
  } else if (state.finished || state.destroyed) {
    error ??= streamError(state.finished ? 'ERR_STREAM_ALREADY_FINISHED' : 'ERR_STREAM_DESTROYED', 'end');
  }
  if (typeof callback === 'function') callAtFinish(stream, /** @type {Done} */ (callback), error);
}

/** What a Duplex shares with a Writable. @type {ThisType<AnyStream> & Record<string, any>} */
const writableMembers = {
  /** @type {(chunk: unknown, encoding?: any, callback?: any) => boolean} */
  write(chunk, encoding, callback) {
    if (typeof encoding === 'function') return write(this, chunk, /** @type {any} */ (null), encoding) === true;
    return write(this, chunk, encoding, typeof callback === 'function' ? callback : noop) === true;
  },

  cork() {
    this._writableState.corked++;
  },

  uncork() {
    const state = this._writableState;
    if (state.corked === 0) return;
    state.corked--;
    if (!state.writing) writeQueued(this);
  },

  /** @param {unknown} encoding */
  setDefaultEncoding(encoding) {
    const name = typeof encoding === 'string' ? encoding.toLowerCase() : encoding;
    checkEncoding(name);
    this._writableState.defaultEncoding = name;
    return this;
  },

  /** @type {(chunk: unknown, encoding: string, callback: Done) => void} */
  _write(chunk, encoding, callback) {
    if (this._writev && traits.WRITE_FALLS_BACK_TO_WRITEV) return void this._writev([{ chunk, encoding }], callback);
    const error = streamError('ERR_METHOD_NOT_IMPLEMENTED', '_write');
    if (traits.STREAM_TRACKS_FAILURE) throw error;
    return callback(error);
  },

  _writev: null,

  /** @type {(chunk?: any, encoding?: any, callback?: any) => AnyStream} */
  end(chunk, encoding, callback) {
    const given = [chunk, encoding, callback];
    const done = given.find((value) => typeof value === 'function');
    let outcome;
    if (chunk != null && chunk !== done) {
      const name = typeof encoding === 'function' ? null : encoding;
      outcome = traits.WRITE_END_BYPASSES_WRITE ? write(this, chunk, name, noop) : this.write(chunk, name);
    }
    if (this._writableState.corked) {
      this._writableState.corked = 1;
      this.uncork();
    }
    endOutput(this, done, outcome instanceof Error ? outcome : undefined);
    return this;
  },

  get writableFinished() {
    return this._writableState?.finished ?? false;
  },
  get writableObjectMode() {
    return this._writableState?.objectMode ?? false;
  },
  get writableBuffer() {
    return this._writableState?.getBuffer();
  },
  get writableEnded() {
    return this._writableState?.ending ?? false;
  },
  get writableNeedDrain() {
    const state = this._writableState;
    return Boolean(state) && state.needDrain && !state.destroyed && !state.ending;
  },
  get writableHighWaterMark() {
    return this._writableState?.highWaterMark;
  },
  get writableCorked() {
    return this._writableState?.corked ?? 0;
  },
  get writableLength() {
    return this._writableState?.length;
  },
};

if (traits.STREAM_TRACKS_FAILURE) {
  define(writableMembers, {
    get writable() {
      const state = this._writableState;
      return Boolean(state) && state.writable !== false && !state.destroyed && !state.errored && !state.ending;
    },
    set writable(value) {
      if (this._writableState) this._writableState.writable = Boolean(value);
    },
  });
}

define(Writable.prototype, lifecycle.methods);
define(Writable.prototype, writableMembers);
define(Writable.prototype, {
  pipe() {
    lifecycle.fail(this, streamError('ERR_STREAM_CANNOT_PIPE'));
  },

  /** @type {(error?: unknown, callback?: Done) => AnyStream} */
  destroy(error, callback) {
    const state = this._writableState;
    const hasWaiters = state.buffered.length > 0 || state.endCallbacks.length > 0 || !traits.WRITE_ENDS_DIRECTLY;
    if (traits.STREAM_FAILS_ONCE && !state.destroyed && hasWaiters) nextTick(abandonQueue, state);
    return lifecycle.methods.destroy.call(this, error, callback);
  },

  get writableAborted() {
    const state = this._writableState;
    return state.writable !== false && Boolean(state.destroyed || state.errored) && !state.finished;
  },
});

module.exports = { Writable: /** @type {any} */ (Writable), addWritableSide, beginWriting, writableMembers };
