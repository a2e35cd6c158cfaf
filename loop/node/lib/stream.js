// The stream module. The classes load with it; the rest of ./stream/ loads on first use.
const traits = require('native:traits');
const { Stream, asBuffer, defaultMarks } = require('./stream/base');
const { Duplex } = require('./stream/duplex');
const { Readable } = require('./stream/readable');
const { PassThrough, Transform } = require('./stream/transform');
const { Writable } = require('./stream/writable');

/** @typedef {import('./stream/base').AnyStream} AnyStream */

const stream = /** @type {any} */ (Stream);
const operators = () => require('./stream/operators');

for (const name of ['drop', 'filter', 'flatMap', 'map', 'take']) {
  Readable.prototype[name] = function (/** @type {unknown} */ argument, /** @type {any} */ options) {
    return Readable.from(operators().lazy[name](this, argument, options));
  };
}
for (const name of ['every', 'forEach', 'reduce', 'toArray', 'some', 'find']) {
  Readable.prototype[name] = function (/** @type {unknown[]} */ ...values) {
    return operators().eager[name](this, ...values);
  };
}
Readable.prototype.compose = function (/** @type {unknown} */ stage, /** @type {any} */ options) {
  const composed = stream.compose(this, stage);
  if (options?.signal) stream.addAbortSignal(options.signal, composed);
  return traits.COMPOSE_METHOD_ITERATES ? Readable.from(composed) : composed;
};
for (const name of /** @type {const} */ (['isDestroyed', 'isDisturbed', 'isErrored', 'isReadable', 'isWritable'])) {
  stream[name] = (/** @type {unknown} */ value) => require('./stream/kinds')[name](value);
}

Object.assign(stream, {
  Readable,
  Writable,
  Duplex,
  Transform,
  PassThrough,

  /** @param {object} [options] */
  duplexPair: (options) => require('./stream/pair')(options),

  /** @param {unknown[]} values */
  pipeline: (...values) => require('./stream/pipeline').pipeline(values),

  /** @type {(signal: unknown, target: AnyStream) => AnyStream} */
  addAbortSignal: (signal, target) => require('./stream/teardown').addAbortSignal(signal, target),

  /** @type {(target: AnyStream, options: unknown, callback?: unknown) => () => void} */
  finished(target, options, callback) {
    const { checkedFinished } = require('./stream/finished');
    return arguments.length === 2 ? checkedFinished(target, {}, options) : checkedFinished(target, options, callback);
  },

  /** @type {(target: AnyStream, error?: unknown) => void} */
  destroy: (target, error) => require('./stream/teardown').tearDown(target, error),

  /** @param {unknown[]} stages */
  compose: (...stages) => require('./stream/compose').compose(stages),

  /** @type {(objectMode: boolean, value: number) => void} */
  setDefaultHighWaterMark(objectMode, value) {
    require('./validators').validateInteger(value, 'value', 0);
    defaultMarks[objectMode ? 'objects' : 'bytes'] = value;
  },

  /** @param {boolean} objectMode */
  getDefaultHighWaterMark: (objectMode) => defaultMarks[objectMode ? 'objects' : 'bytes'],

  Stream,
  _isArrayBufferView: ArrayBuffer.isView,
  _isUint8Array: (/** @type {unknown} */ value) => value instanceof Uint8Array,
  _uint8ArrayToBuffer: asBuffer,
});

const promises = () => require('./stream/promises');
Object.defineProperty(stream, 'promises', { get: promises, enumerable: true, configurable: true });
if (traits.STREAM_CONSTRUCTS) {
  for (const name of /** @type {const} */ (['pipeline', 'finished'])) {
    Object.defineProperty(stream[name], Symbol.for('nodejs.util.promisify.custom'), {
      get: () => promises()[name],
      enumerable: true,
    });
  }
}

// Fitted here, as the library's own subclasses must see the version's members too.
require('native:surface').apply(stream, 'node:stream');

/** @typedef {'Readable' | 'Writable' | 'Duplex' | 'Transform' | 'PassThrough' | 'Stream' | 'finished' | 'pipeline'} Name */
module.exports = /** @type {Record<Name, any> & Record<string, any>} */ (stream);
