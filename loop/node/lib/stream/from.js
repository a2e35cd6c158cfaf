// Readable.from. Each `await` here is a microtask that programs can see.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { asBuffer, errors, streamError } = require('./base');
const { Readable } = require('./readable');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(error?: unknown) => void} Done */

/** Moves the values of an iterator into a stream. */
class Feeder {
  /**
   * @param {AnyStream} stream
   * @param {any} iterator
   * @param {boolean} isAsync
   */
  constructor(stream, iterator, isAsync) {
    this.stream = stream;
    this.iterator = iterator;
    this.isAsync = isAsync;
    this.isFeeding = this.isSuspended = false;
  }

  /** @param {any} value */
  mustAwait(value) {
    if (!traits.FROM_AWAITS_ONLY_PROMISES) return true;
    return typeof value?.then === 'function' && !(this.isAsync && traits.FROM_TRUSTS_ASYNC_VALUES);
  }

  async feed() {
    const { stream, iterator } = this;
    const closesLate = traits.FROM_CLOSES_ITERATOR && !traits.FROM_AWAITS_ONLY_PROMISES;
    this.isFeeding = true;
    try {
      while (this.isFeeding) {
        this.isSuspended = false;
        const { value, done } =
          this.isAsync || !traits.FROM_AWAITS_ONLY_PROMISES ? await iterator.next() : iterator.next();
        this.isSuspended = !done;
        if (done) return void stream.push(null);
        if (stream.destroyed && closesLate) return void (await this.close());
        const chunk = this.mustAwait(value) ? await value : value;
        if (chunk === null && traits.FROM_CLOSES_ITERATOR) throw streamError('ERR_STREAM_NULL_VALUES');
        this.isFeeding = stream.push(chunk);
      }
    } catch (error) {
      stream.destroy(error);
    }
    return undefined;
  }

  /** @param {unknown} [error] */
  async close(error) {
    const { iterator } = this;
    for (const method of error != null && traits.FROM_AWAITS_ONLY_PROMISES ? ['throw', 'return'] : ['return']) {
      if (typeof iterator[method] !== 'function') continue;
      const { value, done } = await (method === 'throw' ? iterator.throw(error) : iterator.return());
      await value;
      if (done) return;
    }
  }

  /** @type {(error: unknown, callback: Done) => void} */
  destroy(error, callback) {
    if (!traits.FROM_AWAITS_ONLY_PROMISES && !this.isSuspended) return callback(error);
    /** @param {unknown} failure */
    const blame = (failure) => {
      if (traits.FROM_CALLS_DESTROY_OPTION) return errors().joinErrors(error, failure);
      return traits.FROM_AWAITS_ONLY_PROMISES ? failure || error : error || failure;
    };
    return void this.close(error).then(
      () => nextTick(callback, error),
      (failure) => nextTick(callback, blame(failure)),
    );
  }
}

/** @type {(chunk: unknown, options: object | undefined, Class: any) => AnyStream} */
function fromChunk(chunk, options, Class) {
  const stream = new Class({ objectMode: true, ...options });
  stream._read = () => {
    stream.push(chunk);
    stream.push(null);
  };
  return stream;
}

/** @type {(iterable: any, options?: object, Class?: any) => AnyStream} */
function from(iterable, options, Class = Readable) {
  const isChunk = typeof iterable === 'string' || (iterable && asBuffer(iterable) === iterable);
  if (isChunk && traits.FROM_KEEPS_CHUNK_WHOLE) return fromChunk(iterable, options, Class);
  const open = iterable?.[Symbol.asyncIterator] || iterable?.[Symbol.iterator];
  if (!open) throw require('../validators').badType('iterable', ['Iterable'], iterable);
  const iterator = open.call(iterable);
  const stream = new Class({
    objectMode: true,
    highWaterMark: traits.FROM_CLOSES_ITERATOR ? 1 : undefined,
    ...options,
  });
  const feeder = new Feeder(stream, iterator, Boolean(iterable[Symbol.asyncIterator]));
  stream._read = () => void (feeder.isFeeding || feeder.feed());
  if (!traits.FROM_CLOSES_ITERATOR) return stream;
  const first = traits.FROM_CALLS_DESTROY_OPTION ? stream._destroy : Readable.prototype._destroy;
  /** @type {(error: unknown, callback: Done) => void} */
  stream._destroy = (error, callback) =>
    first.call(stream, error, (/** @type {unknown} */ outcome) => feeder.destroy(outcome || error, callback));
  return stream;
}

module.exports = { from };
