// pipeline(): joins streams, iterables and functions, and destroys them all if one fails.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { validateAbortSignal, validateCallback } = require('../validators');
const { errors, noop, once, streamError } = require('./base');
const { finished } = require('./finished');
const kinds = require('./kinds');
const { isStandardOutput } = require('./pipe');
const { afterLastRead, asIterable, isEarlyClose, isStillOfUse, refuseStage } = require('./stages');
const { tearDown } = require('./teardown');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(error?: any, value?: unknown) => void} Done */
/** @typedef {{ signal?: any, end?: boolean }} Settings */

class Pipeline {
  /**
   * @param {Done} callback
   * @param {Settings} settings
   */
  constructor(callback, { signal, end }) {
    this.callback = callback;
    this.outerSignal = signal;
    this.endsLast = end !== false;
    /** How many streams, links and pumps are still at work. */
    this.pending = 0;
    this.hasStopped = false;
    /** @type {any} */
    this.error = this.value = this.controller = undefined;
    /** @type {Done[]} */
    this.destroyers = [];
    /** What frees the last stream for further use. @type {(() => void)[]} */
    this.releasers = [];
    /** @type {Done} */
    this.done = (error) => this.settle(error, --this.pending === 0);
    /** @type {Done} */
    this.notice = traits.PIPELINE_OUTWAITS_ERRORS ? (error) => this.settle(error, false) : this.done;
    this.stopSignal = signal ? require('../events/waiting').listen(signal, 'abort', () => this.abort(), true) : noop;
  }

  abort() {
    this.settle(require('../errors').abortError((traits.PIPELINE_ABORT_HAS_CAUSE && this.outerSignal) || {}), false);
  }

  /** @type {(error: unknown, isFinal: boolean) => void} */
  settle(error, isFinal) {
    const isVague = isEarlyClose(this.error) || (traits.PIPELINE_PREFERS_ERROR_TO_ABORT && this.error?.name === 'AbortError');
    if (error && (!this.error || isVague)) this.error = error;
    if (!this.error && !isFinal) return;
    while (this.destroyers.length > 0) this.destroyers.shift()?.(this.error);
    this.hasStopped = true;
    this.stopSignal();
    this.controller?.abort();
    if (!isFinal) return;
    if (!traits.PIPELINE_WATCHES_LINKS) return this.callback(this.error, this.value);
    if (!this.error && traits.PIPELINE_OWNS_ENDING) for (const release of this.releasers) release();
    nextTick(this.callback, this.error, this.value);
  }

  /** The last argument of a function stage, if it has one. */
  extras() {
    if (!traits.PIPELINE_HAS_SIGNAL) return [];
    this.controller ??= new /** @type {any} */ (globalThis).AbortController();
    return [{ signal: this.controller.signal }];
  }

  /**
   * Has the stream destroyed with the pipeline, unless it is done by then. Returns what stops the watching.
   * @type {(stream: AnyStream, readable: boolean, writable: boolean, done?: Done) => () => void}
   */
  own(stream, readable, writable, done = noop) {
    let isDone = false;
    if (!traits.PIPELINE_DESTROYS_DONE) stream.on('close', () => (isDone = true));
    this.destroyers.push((error) => {
      if (isDone) return;
      isDone = true;
      const reason = error || streamError('ERR_STREAM_DESTROYED', 'pipe');
      tearDown(stream, traits.PIPELINE_WATCHES_LINKS ? reason : error);
      done(reason);
    });
    return finished(stream, { readable, writable }, (error) => {
      if (traits.PIPELINE_DESTROYS_DONE) {
        if (isDone) return;
        isDone = true;
        if (error || !isStillOfUse(stream, readable, writable)) tearDown(stream, error);
        return done(error);
      }
      isDone = !error;
      return readable && done !== noop ? afterLastRead(stream, error, done) : done(error);
    });
  }

  /** Waits for the stream itself. @type {(stream: AnyStream, readable: boolean, writable: boolean) => void} */
  awaitStream(stream, readable, writable) {
    if (!readable && !this.endsLast) return void stream.on('error', this.done);
    /** @type {Done} */
    const done = (error) => {
      const hasEndToEmit =
        traits.PIPELINE_HAS_SIGNAL && !error && !readable && kinds.canRead(stream) && kinds.isReadOut(stream);
      if (!hasEndToEmit) return this.done(error);
      stream.read(0);
      // The stream is watched anew, but not destroyed a second time.
      this.own(stream, true, writable, once(this.done));
      return void this.destroyers.pop();
    };
    this.pending++;
    return void this.own(stream, readable, writable, once(done));
  }

  /** @type {(stream: AnyStream, isFirst: boolean, isLast: boolean) => void} */
  adopt(stream, isFirst, isLast) {
    if (!traits.PIPELINE_WATCHES_LINKS) return this.awaitStream(stream, !isLast, !isFirst);
    const unwatch = !isLast || this.endsLast ? this.own(stream, !isLast, !isFirst) : noop;
    /** @type {Done} */
    const onError = (error) =>
      void (error && error.name !== 'AbortError' && !isEarlyClose(error) && this.notice(error));
    stream.on('error', onError);
    if (isLast && kinds.isReadable(stream)) this.releasers.push(unwatch, () => stream.removeListener('error', onError));
    return undefined;
  }

  /** @type {(source: AnyStream, target: AnyStream, isLast: boolean) => void} */
  link(source, target, isLast) {
    let hasEnded = false;
    const end = () => {
      hasEnded = true;
      target.end();
    };
    this.pending += 2;
    if (traits.PIPELINE_OWNS_ENDING) target.on('close', () => hasEnded || this.notice(streamError('ERR_STREAM_PREMATURE_CLOSE')));
    const staysOpen = isLast && !this.endsLast;
    source.pipe(target, { end: !traits.PIPELINE_OWNS_ENDING && !staysOpen });
    if (staysOpen) this.done();
    else if (traits.PIPELINE_OWNS_ENDING && kinds.hasEmittedEnd(source)) nextTick(end);
    else source.once('end', end);
    finished(source, { readable: true, writable: false }, (error) => afterLastRead(source, error, this.done));
    const unwatch = finished(target, { readable: false, writable: true }, this.done);
    if (isLast && kinds.isReadable(target)) this.releasers.push(unwatch);
  }

  /** @type {(source: unknown, target: AnyStream, isLast: boolean) => void} */
  feed(source, target, isLast) {
    const end = !isLast || this.endsLast;
    const stream = /** @type {AnyStream} */ (source);
    if (!kinds.canRead(source)) {
      const iterable = asIterable(source);
      this.pending++;
      require('./pump').pump(iterable, target, end, this.done);
    } else if (traits.PIPELINE_WATCHES_LINKS) {
      this.link(source, target, isLast);
    } else {
      stream.pipe(target, { end });
      if (isStandardOutput(target)) stream.on('end', () => target.end());
    }
  }

  /** @type {(promise: PromiseLike<unknown>, sink: AnyStream) => void} */
  awaitValue(promise, sink) {
    const counts = traits.PIPELINE_WATCHES_LINKS;
    if (counts) this.pending++;
    promise.then(
      (value) => {
        this.value = value;
        if (value != null || (traits.PIPELINE_HAS_SIGNAL && !counts)) sink.write(value);
        if (this.endsLast) sink.end();
        if (counts) nextTick(this.done);
      },
      (error) => {
        sink.destroy(error);
        if (counts) nextTick(this.done, error);
      },
    );
  }

  /**
   * Returns a stream that stands for what the last function returned.
   * @param {any} result
   */
  drain(result) {
    const sink = new (require('./transform').PassThrough)({ objectMode: true });
    if (typeof result?.then === 'function') {
      this.awaitValue(result, sink);
    } else if (kinds.isAsyncIterable(result)) {
      this.pending++;
      require('./pump').pump(result, sink, this.endsLast, this.done);
    } else {
      throw errors().badReturn('AsyncIterable or Promise', 'destination', result);
    }
    if (traits.PIPELINE_WATCHES_LINKS) {
      this.releasers.push(this.own(sink, false, true));
    } else {
      this.pending++;
      this.own(sink, false, true, once(this.done));
    }
    return sink;
  }

  /** @param {any} stage */
  open(stage) {
    if (typeof stage !== 'function') {
      if (kinds.isIterable(stage) || kinds.canRead(stage)) return stage;
      return refuseStage(stage, 'source', ['Stream', 'Iterable', 'AsyncIterable', 'Function']);
    }
    const source = stage(...this.extras());
    if (!kinds.isIterable(source)) throw errors().badReturn('Iterable, AsyncIterable or Stream', 'source', source);
    return source;
  }

  /**
   * Returns what the next stage reads from.
   * @type {(source: unknown, stage: any, name: string) => unknown}
   */
  extend(source, stage, name) {
    const isLast = name === 'destination';
    if (typeof stage !== 'function') {
      if (!kinds.isStream(stage)) refuseStage(stage, name, ['Stream', 'Function']);
      this.feed(source, stage, isLast);
      return stage;
    }
    const result = stage(asIterable(source), ...this.extras());
    if (isLast) return this.drain(result);
    if (!kinds.isAsyncIterable(result)) throw errors().badReturn('AsyncIterable', name, result);
    return result;
  }

  /** @param {any[]} stages */
  join(stages) {
    let output;
    for (const [index, stage] of stages.entries()) {
      const isLast = index === stages.length - 1;
      if (kinds.isStream(stage)) {
        const next = stages[index + 1];
        if (traits.PIPELINE_REFUSES_CLOSED && (next?.closed || next?.destroyed))
          throw streamError('ERR_STREAM_UNABLE_TO_PIPE');
        this.adopt(stage, index === 0, isLast);
      }
      output =
        index === 0 ? this.open(stage) : this.extend(output, stage, isLast ? 'destination' : `transform[${index - 1}]`);
    }
    if (traits.PIPELINE_HAS_SIGNAL && (this.hasStopped || this.outerSignal?.aborted)) nextTick(() => this.abort());
    return output;
  }
}

/** @type {(given: any[], callback: Done, settings?: Settings) => AnyStream} */
function run(given, callback, settings = {}) {
  const isList = Array.isArray(given[0]) && (given.length === 1 || !traits.PIPELINE_TAKES_FUNCTIONS);
  const stages = isList ? given[0] : given;
  if (stages.length < 2) throw streamError('ERR_MISSING_ARGS', 'streams');
  if (!traits.PIPELINE_TAKES_FUNCTIONS) return require('./plain_pipeline').join(stages, callback);
  if (settings.signal !== undefined) validateAbortSignal(settings.signal, 'options.signal');
  return new Pipeline(once(callback), settings).join(stages);
}

/** @param {any[]} values the stages, then the callback */
function pipeline(values) {
  const last = values[values.length - 1];
  if (typeof last === 'function') return run(values.slice(0, -1), last);
  if (!traits.FINISHED_CALLBACK_IS_OPTIONAL) validateCallback(last, 'streams[stream.length - 1]');
  return run(values, (error) => {
    if (error) throw error;
  });
}

module.exports = { pipeline, run };
