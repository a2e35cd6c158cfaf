// pipe() and unpipe() of a Readable.
const traits = require('native:traits');
const { nextTick, process } = require('native:process');
const { fail } = require('./lifecycle');
const { flow, hearsData } = require('./flow');

/** @typedef {import('./base').AnyStream} AnyStream */

/**
 * Looks at `fd` first, so that the standard streams are not made just to be compared.
 * @param {AnyStream} stream
 */
const isStandardOutput = (stream) =>
  (stream.fd === 1 && stream === process.stdout) || (stream.fd === 2 && stream === process.stderr);

/** The listeners that join one source to one destination. */
class Link {
  /**
   * @param {AnyStream} source
   * @param {AnyStream} target
   */
  constructor(source, target) {
    this.source = source;
    this.target = target;
    this.state = source._readableState;
    this.isCut = this.hearsDrain = false;
    /** @type {[AnyStream, string, Function][]} */
    this.listeners = [];
  }

  /** @type {(stream: AnyStream, method: string, name: string, listener: (...values: any[]) => void) => Function} */
  listen(stream, method, name, listener) {
    this.listeners.push([stream, name, listener]);
    stream[method](name, listener);
    return listener;
  }

  listenForDrain() {
    if (!this.hearsDrain) this.listen(this.target, 'on', 'drain', () => this.onDrain());
    this.hearsDrain = true;
  }

  onDrain() {
    const { source, state } = this;
    if (traits.PIPE_COUNTS_REFUSALS) state.awaited.pop();
    else state.awaited = state.awaited.filter((/** @type {AnyStream} */ other) => other !== this.target);
    if (state.awaited.length > 0 || !hearsData(source)) return;
    if (traits.PIPE_DRAIN_RESUMES) return void source.resume();
    state.flowing = true;
    flow(source);
  }

  awaitDrain() {
    const { state, target } = this;
    if (!this.isCut && state.pipes.includes(target)) {
      if (state.pipes.length === 1 && !traits.PIPE_COUNTS_REFUSALS) {
        state.awaited.length = 0;
        state.multiAwaitDrain = false;
      }
      state.awaited.push(target);
    }
    if (!this.isCut || traits.PIPE_COUNTS_REFUSALS) this.source.pause();
    this.listenForDrain();
  }

  /** @param {unknown} chunk */
  onData(chunk) {
    try {
      if (this.target.write(chunk) === false) this.awaitDrain();
    } catch (error) {
      if (!traits.PIPE_CATCHES_WRITE) throw error;
      this.target.destroy(error);
    }
  }

  /**
   * Our listener must not make an error count as handled.
   * @type {(error: unknown, listener: Function) => void}
   */
  onError(error, listener) {
    const { target } = this;
    this.source.unpipe(target);
    target.removeListener('error', listener);
    if (target.listenerCount('error') > 0) return;
    const state = target._writableState ?? target._readableState;
    const isFresh = traits.STREAM_TRACKS_FAILURE ? state && !state.errorEmitted : !target.destroyed;
    if (isFresh || !traits.STREAM_FAILS_ONCE) fail(target, error);
    else target.emit('error', error);
  }

  cut() {
    const { state, target } = this;
    for (const [stream, name, listener] of this.listeners) stream.removeListener(name, listener);
    this.isCut = true;
    const mayBeWaiting = this.hearsDrain && (state.awaited.length > 0 || state.multiAwaitDrain);
    const owesDrain = traits.UNPIPE_ALWAYS_RELEASES || !target._writableState || target._writableState.needDrain;
    if (mayBeWaiting && owesDrain) this.onDrain();
  }

  /** @param {boolean} endsTarget */
  connect(endsTarget) {
    const { source, target } = this;
    const leave = () => source.unpipe(target);
    const onEnd = endsTarget ? () => target.end() : leave;
    if (this.state.endEmitted) nextTick(onEnd);
    else this.listen(source, 'once', 'end', onEnd);
    this.listen(target, 'on', 'unpipe', (from, notice) => {
      if (from !== source || notice?.hasUnpiped !== false) return;
      notice.hasUnpiped = true;
      this.cut();
    });
    if (traits.PIPE_COUNTS_REFUSALS) this.listenForDrain();
    this.listen(source, 'on', 'data', (chunk) => this.onData(chunk));
    /** @type {Function} */
    const onError = this.listen(target, 'prependListener', 'error', (error) => this.onError(error, onError));
    this.listen(target, 'once', 'close', leave);
    this.listen(target, 'once', 'finish', leave);
  }
}

/** @type {(source: AnyStream, target: AnyStream, options?: { end?: boolean }) => void} */
function pipe(source, target, options) {
  const state = source._readableState;
  if (state.pipes.push(target) === 2 && !traits.PIPE_COUNTS_REFUSALS) state.multiAwaitDrain = true;
  const link = new Link(source, target);
  link.connect(options?.end !== false && !isStandardOutput(target));
  target.emit('pipe', source);
  if (traits.PIPE_HEEDS_FULL_TARGET && target.writableNeedDrain === true) {
    if (state.flowing || traits.PIPE_PAUSES_IDLE_SOURCE) link.awaitDrain();
  } else if (!state.flowing) {
    source.resume();
  }
}

/** @type {(source: AnyStream, target?: AnyStream) => void} */
function unpipe(source, target) {
  const state = source._readableState;
  const index = target ? state.pipes.indexOf(target) : 0;
  if (index < 0) return;
  const removed = state.pipes.splice(index, target ? 1 : Infinity);
  if (state.pipes.length === 0) {
    if (traits.UNPIPE_PAUSES) source.pause();
    else state.flowing = false;
  }
  for (const each of removed) each.emit('unpipe', source, { hasUnpiped: false });
}

module.exports = { isStandardOutput, pipe, unpipe };
