// The Transform of the versions in which a written chunk waits until the readable side asks for it.
const traits = require('native:traits');
const { streamError } = require('./base');
const { Duplex } = require('./duplex');

/** @typedef {import('./base').AnyStream} AnyStream */

const progress = Symbol('kTransformState');

/** @type {(stream: AnyStream, isAsked?: boolean) => void} */
function readIfWanted(stream, isAsked) {
  const output = stream._readableState;
  if (isAsked || output.needReadable || output.length < output.highWaterMark) stream._read(output.highWaterMark);
}

/** @type {(stream: AnyStream, error: unknown, value: unknown) => void} */
function onTransformed(stream, error, value) {
  const step = stream[progress];
  const { write } = step;
  step.isBusy = false;
  if (write === null) return void stream.emit('error', streamError('ERR_MULTIPLE_CALLBACK'));
  step.write = null;
  if (value != null) stream.push(value);
  write.callback(error);
  stream._readableState.reading = false;
  return readIfWanted(stream);
}

/** @param {AnyStream} stream */
function flush(stream) {
  /** @type {(error?: unknown, value?: unknown) => void} */
  const done = (error, value) => {
    if (error) return void stream.emit('error', error);
    if (value != null) stream.push(value);
    if (stream._writableState.length > 0) throw streamError('ERR_TRANSFORM_WITH_LENGTH_0');
    if (stream[progress].isBusy) throw streamError('ERR_TRANSFORM_ALREADY_TRANSFORMING');
    return void stream.push(null);
  };
  if (typeof stream._flush === 'function' && !stream._readableState.destroyed) stream._flush(done);
  else done();
}

/** @param {AnyStream} stream */
function prepare(stream) {
  stream[progress] = { write: null, isBusy: false, isAsked: false };
  if (traits.TRANSFORM_STARTS_HUNGRY) stream._readableState.needReadable = true;
  stream.on('prefinish', () => flush(stream));
}

/** @type {ThisType<AnyStream> & Record<string, any>} */
const methods = {
  /** @type {(chunk: unknown, encoding?: string) => boolean} */
  push(chunk, encoding) {
    this[progress].isAsked = false;
    return Duplex.prototype.push.call(this, chunk, encoding);
  },

  /** @type {(chunk: unknown, encoding: string, callback: Function) => void} */
  _write(chunk, encoding, callback) {
    const step = this[progress];
    step.write = { chunk, encoding, callback };
    if (!step.isBusy) readIfWanted(this, step.isAsked);
  },

  _read() {
    const step = this[progress];
    if (step.write === null || step.isBusy) {
      step.isAsked = true;
      return;
    }
    step.isBusy = true;
    /** @type {(error: unknown, value: unknown) => void} */
    const done = (error, value) => onTransformed(this, error, value);
    this._transform(step.write.chunk, step.write.encoding, done);
  },

  _destroy: Duplex.prototype._destroy,
};

module.exports = { methods, prepare };
