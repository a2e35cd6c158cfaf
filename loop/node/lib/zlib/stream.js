// The streams of zlib. Each step of the coder is one trip to the pool.
const { submit } = require('native:pool');
const { nextTick } = require('native:process');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { Buffer } = require('../buffer');
const { finished, Transform } = /** @type {any} */ (require('../stream'));
const { Coder } = require('./coder');
const { constants } = require('./constants');

/** @type {WeakMap<object, number>} The empty chunks that flush() writes, with the kind of each. */
const flushes = new WeakMap();

class Zlib extends Transform {
  /** @type {InstanceType<typeof Coder> | undefined} Undefined once it is closed. */
  #coder;
  /** @type {(() => void) | undefined} The step that waits for a reader. */
  #held;

  /**
   * @param {string} format
   * @param {object} [options]
   */
  constructor(format, options) {
    const coder = new Coder(format, options);
    const autoDestroy = Boolean(traits.ZLIB_DESTROYS_ITSELF);
    super({ autoDestroy, ...options, encoding: null, objectMode: false, writableObjectMode: false });
    this.#coder = coder;
    this.bytesWritten = 0;
    if (traits.ZLIB_CLOSES_AT_END) this.once('end', () => this.close());
  }

  /** @type {(kind?: any, callback?: () => void) => void} */
  flush(kind = constants.Z_FULL_FLUSH, callback) {
    if (typeof kind === 'function') [kind, callback] = [constants.Z_FULL_FLUSH, kind];
    const state = this._writableState;
    if (!state.ending) {
      const marker = Buffer.alloc(0);
      flushes.set(marker, kind);
      this.write(marker, '', callback);
    } else if (callback) {
      if (state.finished || !traits.ZLIB_DESTROYS_ITSELF) nextTick(callback);
      else this.once('end', callback);
    }
  }

  /** @param {() => void} [callback] */
  close(callback) {
    if (callback && traits.ZLIB_DESTROYS_ITSELF) finished(this, callback);
    else if (callback) nextTick(callback);
    this.destroy();
  }

  params() {
    unsupported('params() of a zlib stream');
  }

  reset() {
    unsupported('reset() of a zlib stream');
  }

  /** @type {(error: unknown, done: (error: unknown) => void) => void} */
  _destroy(error, done) {
    this.#coder = undefined;
    done(error);
  }

  /** @param {number} size */
  _read(size) {
    const held = this.#held;
    this.#held = undefined;
    held?.();
    super._read(size);
  }

  /** @param {() => void} done */
  _flush(done) {
    this._transform(Buffer.alloc(0), '', done);
  }

  /** @type {(chunk: Uint8Array, encoding: string, done: () => void) => void} */
  _transform(chunk, encoding, done) {
    const coder = this.#coder;
    if (!coder) return nextTick(done);
    const { ending, length } = this._writableState;
    const flush = ending && length === chunk.length ? coder.lastFlush : (flushes.get(chunk) ?? coder.usualFlush);
    this.#travel(coder, chunk, flush, done);
  }

  /** @type {(coder: InstanceType<typeof Coder>, input: Uint8Array, flush: number, done: () => void) => void} */
  #travel(coder, input, flush, done) {
    const { output, rest, hasMore, error, ms } = coder.step(input, flush);
    const again = () => this.#travel(coder, rest, flush, done);
    const arrive = () => {
      if (error) return this.#fail(error);
      if (!this.destroyed) this.bytesWritten += input.length - rest.length;
      const isFull = !this.destroyed && output.length > 0 && !this.push(output);
      if (this.destroyed) return traits.ZLIB_DESTROYS_ITSELF ? done() : undefined;
      if (hasMore && isFull && traits.ZLIB_WAITS_FOR_READER) return void (this.#held = again);
      if (hasMore) return again();
      if (rest.length > 0 && traits.ZLIB_ENDS_AT_GARBAGE) this.push(null);
      done();
    };
    submit(1, arrive, ms);
  }

  /** @param {Error} error */
  #fail(error) {
    this.#coder = undefined;
    if (traits.ZLIB_DESTROYS_ITSELF) this.destroy(error);
    else this.emit('error', error);
  }
}

if (traits.ZLIB_FINISHES_BEFORE_FLUSH)
  Object.assign(Zlib.prototype, { _final: (/** @type {() => void} */ done) => done() });

/** @type {Record<string, new (format: string, options?: object) => Zlib>} */
const classes = {};

/** @type {(format: string, options?: object) => any} */
function createStream(format, options) {
  classes[format] ??= Object.defineProperty(class extends Zlib {}, 'name', { value: format });
  return new classes[format](format, options);
}

module.exports = { createStream };
