// Async iteration in the versions where each step is chained to the promise of the one before.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { finished } = require('./finished');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(value: unknown) => void} Settle */

const lastStep = () => ({ value: undefined, done: true });

/** A stream that closes early only ends the iteration. @param {any} error */
const isFailure = (error) => Boolean(error) && error.code !== 'ERR_STREAM_PREMATURE_CLOSE';

class Chain {
  /** @param {AnyStream} stream */
  constructor(stream) {
    this.stream = stream;
    this.hasEnded = stream._readableState.endEmitted;
    /** @type {unknown} */
    this.error = null;
    /** @type {Promise<unknown> | null} */
    this.latest = null;
    /** @type {{ resolve: Settle, reject: Settle } | null} */
    this.waiter = null;
    finished(stream, traits.STREAM_ITERATOR_AWAITS_CLOSE ? { writable: false } : {}, (error) => this.onFinished(error));
    stream.on('readable', () => nextTick(() => this.onReadable()));
  }

  release() {
    const { waiter } = this;
    if (waiter) this.waiter = this.latest = null;
    return waiter;
  }

  /** @param {unknown} error */
  onFinished(error) {
    if (isFailure(error)) {
      this.error = error;
      this.release()?.reject(error);
    } else {
      this.hasEnded = true;
      this.release()?.resolve(lastStep());
    }
  }

  onReadable() {
    const value = this.waiter ? this.stream.read() : null;
    if (value !== null) this.release()?.resolve({ value, done: false });
  }

  /** A falsy value that is read here is lost. @type {(resolve: Settle, reject: Settle) => void} */
  wait(resolve, reject) {
    const value = this.stream.read();
    this.waiter = { resolve, reject };
    if (value) this.release()?.resolve({ value, done: false });
  }

  next() {
    if (this.error !== null) return Promise.reject(this.error);
    if (this.hasEnded) return Promise.resolve(lastStep());
    if (this.stream.destroyed) {
      return new Promise((resolve, reject) => nextTick(() => (this.error ? reject(this.error) : resolve(lastStep()))));
    }
    const before = this.latest;
    const value = before ? null : this.stream.read();
    if (value !== null) return Promise.resolve({ value, done: false });
    return (this.latest = new Promise((resolve, reject) => {
      if (before) before.then(() => (this.hasEnded ? resolve(lastStep()) : this.wait(resolve, reject)), reject);
      else this.wait(resolve, reject);
    }));
  }

  leave() {
    const { stream } = this;
    return new Promise((resolve, reject) => {
      const settle = (/** @type {unknown} */ error) => (isFailure(error) ? reject(error) : resolve(lastStep()));
      if (!traits.STREAM_ITERATOR_AWAITS_CLOSE) return void stream.destroy(null, settle);
      if (stream.destroyed || stream._readableState.endEmitted) return settle(null);
      finished(stream, {}, settle);
      return void stream.destroy();
    });
  }
}

/** @type {(stream: AnyStream, prototype: object) => object} */
function iterate(stream, prototype) {
  const chain = new Chain(stream);
  return { __proto__: prototype, stream, next: () => chain.next(), return: () => chain.leave() };
}

module.exports = { iterate };
