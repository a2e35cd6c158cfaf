// Async iteration of a Readable. Each `await` and `then` here is a microtask that programs can see.
const traits = require('native:traits');
const { errors, noop } = require('./base');
const { finished } = require('./finished');
const { tearDown } = require('./teardown');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./base').Options} Options */
/** @typedef {{ resolve: (step: unknown) => void, reject: (error: unknown) => void }} Settlers */

const AsyncIteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype);

/** One iteration's view of its stream. */
class Cursor {
  /**
   * @param {AnyStream} stream
   * @param {Options} [options]
   */
  constructor(stream, options = {}) {
    this.stream = stream;
    this.options = options;
    this.isOver = this.hasThrown = false;
    /** @type {unknown} */
    this.error = undefined;
    /** @type {(value?: unknown) => void} */
    this.resume = noop;
    this.wake = () => this.resume();
    this.unwatch = noop;
    stream.on('readable', this.wake);
    if (traits.STREAM_ITERATOR_WATCHES_FINISH)
      this.unwatch = finished(stream, { writable: false }, (error) => this.end(error));
    else this.watchEvents();
  }

  watchEvents() {
    const state = this.stream._readableState;
    if (state.errorEmitted) this.end(state.errored);
    if (state.endEmitted || state.closeEmitted) this.end();
    this.stream.on('error', (/** @type {unknown} */ error) => this.end(error));
    this.stream.on('end', () => this.end()).on('close', () => this.end());
  }

  /** @param {unknown} [error] */
  end(error) {
    this.isOver = true;
    this.error = error || this.error;
    this.wake();
  }

  read() {
    return this.stream.destroyed ? null : this.stream.read();
  }

  change() {
    return new Promise((resolve) => (this.resume = resolve));
  }

  /**
   * Returns the error to throw.
   * @param {unknown} error
   */
  blame(error) {
    this.hasThrown = true;
    return (this.error = traits.STREAM_ITERATOR_WATCHES_FINISH ? errors().joinErrors(this.error, error) : error);
  }

  close() {
    const { stream, options, hasThrown } = this;
    const { autoDestroy, endEmitted } = stream._readableState;
    if (!traits.STREAM_ITERATOR_WATCHES_FINISH) {
      if (hasThrown && options.destroyOnError !== false) tearDown(stream, this.error);
      if (!hasThrown && options.destroyOnReturn !== false && (autoDestroy || !endEmitted)) tearDown(stream, null);
    } else if ((this.error || options.destroyOnReturn !== false) && (autoDestroy || !(this.isOver || hasThrown))) {
      tearDown(stream, null);
    } else {
      stream.off('readable', this.wake);
      this.unwatch();
    }
  }
}

/** @type {(stream: AnyStream, options?: Options) => AsyncGenerator<unknown>} */
async function* generate(stream, options) {
  const cursor = new Cursor(stream, options);
  try {
    for (;;) {
      const chunk = cursor.read();
      if (chunk !== null) yield chunk;
      else if (cursor.error) throw cursor.error;
      else if (cursor.isOver) return;
      else await cursor.change();
    }
  } catch (error) {
    throw cursor.blame(error);
  } finally {
    cursor.close();
  }
}

/** Behaves as `generate` does, without the microtasks of a generator. */
class Stepper {
  /**
   * @param {AnyStream} stream
   * @param {Options} [options]
   */
  constructor(stream, options) {
    this.open = () => new Cursor(stream, options);
    /** @type {Cursor | undefined} */
    this.cursor = undefined;
    this.isBusy = this.isDone = this.isServing = false;
    this.requests = new (require('./queue'))();
  }

  /** @param {(settlers: Settlers) => void} serve */
  request(serve) {
    return new Promise((resolve, reject) => {
      this.requests.push(() => serve({ resolve, reject }));
      this.serve();
    });
  }

  serve() {
    if (this.isServing) return;
    this.isServing = true;
    while (!this.isBusy && this.requests.length > 0) this.requests.shift()();
    this.isServing = false;
  }

  /** @type {(settle: (value: unknown) => void, value: unknown) => void} */
  answer(settle, value) {
    this.isBusy = false;
    settle(value);
    this.serve();
  }

  close() {
    if (!this.isDone) this.cursor?.close();
    this.isDone = true;
  }

  /** @type {(settlers: Settlers, value: unknown) => void} */
  leave({ resolve }, value) {
    this.close();
    this.answer(resolve, { done: true, value });
  }

  /** @type {(settlers: Settlers, error: unknown) => void} */
  fail({ reject }, error) {
    const reason = this.cursor && !this.isDone ? this.cursor.blame(error) : error;
    this.close();
    this.answer(reject, reason);
  }

  /** @param {Settlers} settlers */
  step(settlers) {
    if (this.isDone) return this.leave(settlers, undefined);
    const cursor = (this.cursor ??= this.open());
    const give = (/** @type {unknown} */ value) => this.answer(settlers.resolve, { done: false, value });
    this.isBusy = true;
    const chunk = cursor.read();
    if (typeof chunk?.then === 'function')
      chunk.then(give, (/** @type {unknown} */ error) => this.fail(settlers, error));
    else if (chunk !== null) give(chunk);
    else if (cursor.error) this.fail(settlers, cursor.error);
    else if (cursor.isOver) this.leave(settlers, undefined);
    else cursor.change().then(() => this.step(settlers));
    return undefined;
  }

  toIterator() {
    return {
      __proto__: AsyncIteratorPrototype,
      next: () => this.request((settlers) => this.step(settlers)),
      return: (/** @type {unknown} */ value) => this.request((settlers) => this.leave(settlers, value)),
      throw: (/** @type {unknown} */ error) => this.request((settlers) => this.fail(settlers, error)),
    };
  }
}

/** @type {(source: AnyStream, options?: Options) => any} */
function iterate(source, options) {
  if (!traits.STREAM_TRACKS_FAILURE) return require('./chained_iterator').iterate(source, AsyncIteratorPrototype);
  const stream = typeof source.read === 'function' ? source : require('./legacy').wrapped(source, { objectMode: true });
  const iterator = traits.STREAM_ITERATOR_IS_GENERATOR
    ? generate(stream, options)
    : new Stepper(stream, options).toIterator();
  return Object.assign(iterator, { stream });
}

module.exports = { iterate };
