// finished(): one callback when a stream has ended, failed or closed too early.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { noop, streamError } = require('./base');
const kinds = require('./kinds');
const { eitherSide } = require('./lifecycle');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./base').Options} Options */
/** @typedef {(error?: any) => void} Done */

const validators = () => require('../validators');
const tooEarly = () => [streamError('ERR_STREAM_PREMATURE_CLOSE')];

/** @type {(stream: AnyStream, side: 'readable' | 'writable') => boolean} */
function hasSide(stream, side) {
  if (traits.FINISHED_REPORTS_STATE) return side === 'readable' ? kinds.canRead(stream) : kinds.canWrite(stream);
  if (!traits.FINISHED_WATCHES_ENDED_SIDES) return Boolean(stream[side]);
  return (
    typeof stream[side] === 'boolean' || typeof stream[`${side}Ended`] === 'boolean' || Boolean(stream[`_${side}State`])
  );
}

/** @param {AnyStream} stream */
function closesByItself(stream) {
  const state = stream._writableState ?? stream._readableState;
  if (!state) return Boolean(traits.FINISHED_KNOWS_RESPONSES) && typeof stream._sent100 === 'boolean';
  return Boolean(traits.STREAM_TRACKS_FAILURE && state.autoDestroy && state.emitClose && !state.closed);
}

/** @param {AnyStream} stream */
function isClosed(stream) {
  if (typeof stream.closed === 'boolean' && traits.FINISHED_REPORTS_STATE) return stream.closed;
  if (stream._writableState || stream._readableState) return Boolean(eitherSide(stream, 'closed'));
  return Boolean(traits.FINISHED_KNOWS_RESPONSES) && stream._closed === true;
}

/** One call of finished(). Outcomes are lists of arguments, as success passes none. */
class Watch {
  /**
   * @param {AnyStream} stream
   * @param {Options} options
   * @param {Done} callback
   */
  constructor(stream, options, callback) {
    this.stream = stream;
    this.callback = callback;
    /** @type {(() => void)[]} */
    this.removers = [];
    this.stopSignal = noop;
    const reads = hasSide(stream, 'readable');
    const writes = hasSide(stream, 'writable');
    this.reads = Boolean(options.readable ?? reads);
    this.writes = Boolean(options.writable ?? writes);
    this.awaitsClose = closesByItself(stream) && reads === this.reads && writes === this.writes;
    const isLenient = traits.FINISHED_REPORTS_STATE;
    this.hasEnded = isLenient ? reads && kinds.isReadOut(stream) : Boolean(stream._readableState?.endEmitted);
    this.hasFinished = isLenient ? writes && kinds.isWrittenOut(stream) : Boolean(stream._writableState?.finished);
    if (traits.FINISHED_ALWAYS_HEARS_CLOSE && writes && stream.writableFinished) this.hasFinished = true;
  }

  /** @param {unknown[]} outcome */
  report(outcome) {
    const { callback } = this;
    this.callback = noop;
    this.stopSignal();
    Reflect.apply(callback, this.stream, outcome);
  }

  stop() {
    if (traits.STREAM_TRACKS_FAILURE) this.callback = noop;
    for (const remove of this.removers.splice(0)) remove();
  }

  /** @type {(name: string, listener: Done, emitter?: AnyStream) => void} */
  on(name, listener, emitter = this.stream) {
    emitter.on(name, listener);
    this.removers.push(() => emitter.removeListener(name, listener));
  }

  /** @type {(isOtherOpen: boolean, watchesOther: boolean, isOtherDone: boolean) => void} */
  onSideDone(isOtherOpen, watchesOther, isOtherDone) {
    if (this.stream.destroyed) this.awaitsClose = false;
    if (this.awaitsClose && (!isOtherOpen || watchesOther)) return;
    if (!watchesOther || isOtherDone) this.report([]);
  }

  onFinish() {
    this.hasFinished = true;
    if (!traits.FINISHED_ALWAYS_HEARS_CLOSE) this.writes = false;
    this.onSideDone(this.stream.readable, this.reads, this.hasEnded && Boolean(traits.FINISHED_ALWAYS_HEARS_CLOSE));
  }

  onEnd() {
    this.hasEnded = true;
    if (!traits.FINISHED_ALWAYS_HEARS_CLOSE) this.reads = false;
    this.onSideDone(this.stream.writable, this.writes, this.hasFinished && Boolean(traits.FINISHED_ALWAYS_HEARS_CLOSE));
  }

  storedError() {
    const error = traits.FINISHED_REPORTS_STATE && eitherSide(this.stream, 'errored');
    return error && error !== true ? [error] : [];
  }

  outcomeOfClose() {
    const { stream } = this;
    if (this.storedError().length > 0) return this.storedError();
    const isPullable =
      !traits.FINISHED_REPORTS_STATE || (kinds.canRead(stream) && kinds.hasMethods(stream, 'pause', 'resume'));
    const isRead = traits.STREAM_TRACKS_FAILURE ? kinds.isReadOut(stream) : stream._readableState?.ended;
    if (this.reads && !this.hasEnded && isPullable && !isRead) return tooEarly();
    return this.writes && !this.hasFinished && !kinds.isWrittenOut(stream) ? tooEarly() : [];
  }

  onClose() {
    if (traits.FINISHED_ALWAYS_HEARS_CLOSE) return this.report(this.outcomeOfClose());
    const side = this.reads && !this.hasEnded ? '_readableState' : this.writes && !this.hasFinished && '_writableState';
    return side && this.report(this.stream[side]?.ended ? [undefined] : tooEarly());
  }

  listen() {
    const { stream } = this;
    const onFinish = () => this.onFinish();
    const onClose = () => this.onClose();
    if (kinds.isRequest(stream)) {
      this.on('complete', onFinish);
      if (!this.awaitsClose) this.on('abort', onClose);
      if (stream.req) this.on('finish', onFinish, stream.req);
    } else if (this.writes && !stream._writableState) {
      for (const name of ['end', 'close']) this.on(name, () => stream.writable || onFinish());
    }
    if (traits.FINISHED_WATCHES_ENDED_SIDES && !this.awaitsClose && typeof stream.aborted === 'boolean')
      this.on('aborted', onClose);
    this.on('end', () => this.onEnd());
    this.on('finish', onFinish);
    this.on('close', onClose);
  }

  /** Whether no event is to be expected of a stream that has not closed. */
  isOver() {
    const { stream, reads, writes, awaitsClose } = this;
    const { _readableState: input, _writableState: output } = stream;
    if (eitherSide(stream, 'errorEmitted')) return !(awaitsClose && traits.FINISHED_REPORTS_STATE);
    if (input && stream.req && stream.aborted) return true;
    if (!traits.FINISHED_REPORTS_STATE) {
      if (awaitsClose && traits.FINISHED_TRUSTS_CLOSE && (input || output)) return false;
      return (!writes || output?.finished) && (!reads || input?.endEmitted);
    }
    const isCalledBack = !traits.FINISHED_AWAITS_CALLBACKS || !output?.pendingcb;
    const isWritten = (this.hasFinished || kinds.isWritable(stream) === false) && isCalledBack;
    const isRead = this.hasEnded || kinds.isReadable(stream) === false;
    return (
      (!reads && isWritten && (!awaitsClose || kinds.isReadable(stream))) ||
      (!writes && isRead && (!awaitsClose || kinds.isWritable(stream)))
    );
  }

  /** How to get the outcome of a stream that is done already. */
  verdict() {
    if (!traits.STREAM_TRACKS_FAILURE) return undefined;
    if (isClosed(this.stream)) return () => (traits.FINISHED_REPORTS_STATE ? this.outcomeOfClose() : []);
    return this.isOver() ? () => this.storedError() : undefined;
  }

  /** @param {any} signal */
  obey(signal) {
    const abort = () => {
      const { callback } = this;
      this.stop();
      callback.call(this.stream, require('../errors').abortError(signal));
    };
    if (signal.aborted) nextTick(abort);
    else this.stopSignal = require('../events/waiting').listen(signal, 'abort', abort, true);
  }
}

/**
 * finished() for arguments that are known to be good. Returns the function that stops watching.
 * @type {(stream: AnyStream, options: Options, callback: Done) => () => void}
 */
function finished(stream, options, callback) {
  const hasContext = traits.FINISHED_KEEPS_CONTEXT && require('native:run').getContext();
  const watch = new Watch(
    stream,
    options,
    hasContext ? require('../async_hooks').AsyncResource.bind(callback) : callback,
  );
  const signal = traits.STREAM_CONSTRUCTS ? options.signal : undefined;
  const verdict = watch.verdict();
  if (traits.FINISHED_DECIDES_AT_ONCE && (verdict || signal?.aborted)) {
    const outcome = verdict ? verdict() : [require('../errors').abortError(signal)];
    if (verdict && options.error !== false) watch.on('error', noop);
    nextTick(() => watch.report(outcome));
  } else {
    watch.listen();
    if (options.error !== false) watch.on('error', (error) => watch.report([error]));
    if (verdict) nextTick(() => watch.report(verdict()));
    if (signal && !isClosed(stream)) watch.obey(signal);
  }
  return () => watch.stop();
}

/** @type {(stream: AnyStream, options: any, callback: any) => () => void} */
function checkedFinished(stream, options, callback) {
  if (traits.FINISHED_CALLBACK_IS_OPTIONAL) return finished(stream, options || {}, callback || noop);
  if (options != null) validators().validateObject(options, traits.STREAM_TRACKS_FAILURE ? 'options' : 'opts');
  if (typeof callback !== 'function') throw validators().badType('callback', 'function', callback);
  if (traits.STREAM_CONSTRUCTS) validators().validateAbortSignal(options?.signal, 'options.signal');
  if (traits.FINISHED_CHECKS_STREAM && !kinds.isStream(stream)) {
    if (kinds.isWebStream(stream)) require('native:run').unsupported('stream.finished with a web stream');
    throw validators().badType('stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
  }
  return finished(stream, options ?? {}, callback);
}

module.exports = { checkedFinished, finished };
