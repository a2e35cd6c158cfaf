// Transform and PassThrough.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { define, inherit, streamError, takeHooks } = require('./base');
const { Duplex } = require('./duplex');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./base').Options} Options */
/** @typedef {(error?: any, value?: any) => void} Done */

/** The callback of the write that waits for a read. */
const held = Symbol('kCallback');

/**
 * Calls _transform or _flush. `done` also learns whether it was a promise that answered.
 * @type {(call: (done: Done) => any, done: (error: any, value: any, isPromised?: boolean) => void) => void}
 */
function callStep(call, done) {
  let isCalled = false;
  const result = call((error, value) => {
    isCalled = true;
    done(error, value);
  });
  if (!traits.STREAM_HOOKS_MAY_BE_ASYNC || typeof result?.then !== 'function') return;
  result.then(
    (/** @type {unknown} */ value) => isCalled || done(null, value, true),
    (/** @type {unknown} */ error) => nextTick(done, error),
  );
}

/** @type {ThisType<AnyStream> & Record<string, any>} */
const writeDriven = {
  /** @param {Done} [callback] */
  _final(callback) {
    /** @type {(error?: unknown, value?: unknown, isPromised?: boolean) => void} */
    const done = (error, value, isPromised) => {
      if (error) return void (callback ? callback(error) : this.destroy(error));
      if (value != null) this.push(value);
      this.push(null);
      return callback && (isPromised ? nextTick(callback) : callback());
    };
    if (typeof this._flush === 'function' && !this.destroyed) callStep((report) => this._flush(report), done);
    else done();
  },

  /** @type {(chunk: unknown, encoding: string, callback: Done) => void} */
  _write(chunk, encoding, callback) {
    const output = this._readableState;
    const before = output.length;
    callStep(
      (report) => this._transform(chunk, encoding, report),
      (error, value, isPromised) => {
        if (error) return callback(error);
        if (value != null) this.push(value);
        if (output.ended && traits.TRANSFORM_WAITS_AFTER_END) return nextTick(callback);
        const isUnbounded = traits.TRANSFORM_IGNORES_ZERO_MARK && output.highWaterMark === 0 && !isPromised;
        const isFull = !this._writableState.ended && output.length !== before && output.length >= output.highWaterMark;
        if (isFull && !isUnbounded) return void (this[held] = callback);
        return isPromised ? nextTick(callback) : callback();
      },
    );
  },

  _read() {
    const callback = this[held];
    this[held] = null;
    callback?.();
  },
};

/**
 * A readable side that buffers nothing makes the writable side do the same.
 * @param {Options} [options]
 */
function withMarks(options) {
  if (!traits.TRANSFORM_HONOURS_ZERO_MARK || (options?.highWaterMark ?? options?.readableHighWaterMark) !== 0)
    return options;
  const writableHighWaterMark = options?.writableHighWaterMark || 0;
  return { ...options, highWaterMark: null, readableHighWaterMark: 0, writableHighWaterMark };
}

/**
 * A subclass with a _final of its own is flushed all the same.
 * @this {AnyStream}
 */
function onPrefinish() {
  if (this._final !== writeDriven._final) writeDriven._final.call(this);
}

/**
 * @this {AnyStream}
 * @param {Options} [options]
 * @returns {AnyStream}
 */
function Transform(options) {
  if (!(this instanceof Transform)) return Reflect.construct(Transform, [options]);
  const stream = /** @type {AnyStream} */ (this);
  Duplex.call(stream, withMarks(options));
  stream._readableState.sync = false;
  takeHooks(stream, options ?? {}, ['transform', 'flush']);
  if (traits.TRANSFORM_RUNS_ON_WRITE) stream.on('prefinish', onPrefinish);
  else require('./read_driven').prepare(stream);
}
inherit(Transform, Duplex);

define(Transform.prototype, traits.TRANSFORM_RUNS_ON_WRITE ? writeDriven : require('./read_driven').methods);
define(Transform.prototype, {
  /** @type {(chunk: unknown, encoding: string, callback: Done) => void} */
  _transform(_chunk, _encoding, callback) {
    const error = streamError('ERR_METHOD_NOT_IMPLEMENTED', '_transform');
    if (traits.STREAM_TRACKS_FAILURE) throw error;
    callback(error);
  },
});

/**
 * @this {AnyStream}
 * @param {Options} [options]
 * @returns {AnyStream}
 */
function PassThrough(options) {
  if (!(this instanceof PassThrough)) return Reflect.construct(PassThrough, [options]);
  Transform.call(this, options);
}
inherit(PassThrough, Transform);

define(PassThrough.prototype, {
  /** @type {(chunk: unknown, encoding: string, callback: Done) => void} */
  _transform(chunk, _encoding, callback) {
    callback(null, chunk);
  },
});

module.exports = { PassThrough: /** @type {any} */ (PassThrough), Transform: /** @type {any} */ (Transform) };
