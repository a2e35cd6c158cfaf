// A Duplex in front of other streams: it writes to one and reads from another.
const { abortError } = require('../errors');
const { Duplex } = require('./duplex');
const { isReadable, isWritable } = require('./kinds');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(error?: unknown) => void} Done */

module.exports = class Facade {
  /**
   * @param {AnyStream} sink
   * @param {AnyStream} source
   */
  constructor(sink, source) {
    this.sink = sink;
    this.source = source;
    this.writes = Boolean(isWritable(sink));
    this.reads = Boolean(isReadable(source));
    this.hasSettled = false;
    /** The callbacks that wait, by what they wait for. @type {Record<string, Done | undefined>} */
    this.waiting = {};
    this.stream = new Duplex({
      writableObjectMode: Boolean(sink?.writableObjectMode),
      readableObjectMode: Boolean(source?.readableObjectMode),
      writable: this.writes,
      readable: this.reads,
    });
  }

  /** @type {(name: string, ...values: unknown[]) => void} */
  wake(name, ...values) {
    const callback = this.waiting[name];
    this.waiting[name] = undefined;
    callback?.(...values);
  }

  /**
   * Reports that what is behind the facade is done.
   * @param {unknown} error
   */
  settle(error) {
    this.hasSettled = true;
    if (this.waiting.close) this.wake('close', error);
    else if (error) this.stream.destroy(error);
  }

  forwardWrites() {
    const { sink, stream } = this;
    /** @type {(chunk: unknown, encoding: string, callback: Done) => void} */
    stream._write = (chunk, encoding, callback) => {
      if (sink.write(chunk, encoding)) callback();
      else this.waiting.drain = callback;
    };
    stream._final = (/** @type {Done} */ callback) => {
      sink.end();
      this.waiting.finish = callback;
    };
    sink.on('drain', () => this.wake('drain'));
  }

  /** @param {unknown} [isFlowing] whether the source pushes, instead of being read */
  forwardReads(isFlowing) {
    const { source, stream } = this;
    const pull = () => {
      for (let chunk = source.read(); chunk !== null; chunk = source.read()) if (!stream.push(chunk)) return;
      this.waiting.readable = pull;
    };
    stream._read = isFlowing ? () => source.resume() : pull;
    if (isFlowing) source.on('data', (/** @type {unknown} */ chunk) => stream.push(chunk) || source.pause());
    else source.on('readable', () => this.wake('readable'));
    source.on('end', () => stream.push(null));
  }

  /** @param {(error: unknown, isSettled: boolean) => void} tearDownParts */
  forwardDestruction(tearDownParts) {
    /** @type {(given: unknown, callback: Done) => void} */
    this.stream._destroy = (given, callback) => {
      const { hasSettled } = this;
      const error = given || (hasSettled ? given : abortError({}));
      this.waiting = hasSettled ? {} : { close: callback };
      tearDownParts(error, hasSettled);
      if (hasSettled) callback(error);
    };
  }
};
