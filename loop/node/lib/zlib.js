// The zlib module: each format as a stream, with a callback, and at once.
const { work } = require('native:pool');
const traits = require('native:traits');
const { Buffer } = require('./buffer');
const { isAnyArrayBuffer } = require('./util/kinds');
const { badType, validateFunction } = require('./validators');
const { Coder } = require('./zlib/coder');
const { constants } = require('./zlib/constants');

/** @type {(data: any) => any} Anything that is not binary stays as it is. */
function asBuffer(data) {
  if (ArrayBuffer.isView(data)) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  return isAnyArrayBuffer(data) ? Buffer.from(data) : data;
}

/** @type {(format: string, data: unknown, options?: object) => unknown} */
function convertAtOnce(format, data, options) {
  const coder = new Coder(format, options);
  let input = typeof data === 'string' ? Buffer.from(data) : asBuffer(data);
  if (!Buffer.isBuffer(input))
    throw badType('buffer', ['string', 'Buffer', 'TypedArray', 'DataView', 'ArrayBuffer'], data);
  const chunks = [];
  for (;;) {
    const { output, rest, hasMore, error, ms } = coder.step(input, coder.lastFlush);
    work(ms);
    if (error) throw error;
    chunks.push(output);
    if (!hasMore) return Buffer.concat(chunks);
    input = rest;
  }
}

/** @type {(format: string, options?: object) => any} */
const createStream = (format, options) => require('./zlib/stream').createStream(format, options);

/** @type {(format: string, data: unknown, options: any, callback: any) => void} */
function convertInPool(format, data, options, callback) {
  if (typeof options === 'function') [options, callback] = [{}, options];
  const stream = createStream(format, options);
  if (traits.ZLIB_CHECKS_CALLBACK) validateFunction(callback, 'callback');
  /** @type {Uint8Array[]} */
  const chunks = [];
  stream.on('data', (/** @type {Uint8Array} */ chunk) => chunks.push(chunk));
  stream.on('error', (/** @type {Error} */ error) => {
    stream.removeAllListeners('end');
    callback(error);
  });
  stream.on('end', () => {
    stream.close();
    callback(null, Buffer.concat(chunks));
  });
  stream.end(asBuffer(data));
}

/** @type {(name: string) => never} */
const refuse = (name) => require('native:run').unsupported(name);

// The tables of members do not reach into the constants, so those that we lack are refused here.
const knownConstants = new Proxy(Object.assign(Object.create(null), constants), {
  get: (known, key) =>
    known[key] ?? (/^[A-Z][A-Z_\d]+$/.test(String(key)) ? refuse(`zlib.constants.${String(key)}`) : undefined),
});

/** @type {Record<string, any>} */
const zlib = { constants: knownConstants };

for (const format of ['Deflate', 'DeflateRaw', 'Gunzip', 'Gzip', 'Inflate', 'InflateRaw', 'Unzip']) {
  const name = format[0].toLowerCase() + format.slice(1);
  /** @type {(data: unknown, options: unknown, callback: unknown) => void} */
  zlib[name] = (data, options, callback) => convertInPool(format, data, options, callback);
  /** @type {(data: unknown, options?: object) => unknown} */
  zlib[`${name}Sync`] = (data, options) => convertAtOnce(format, data, options);
  /** @type {(options?: object) => unknown} */
  zlib[`create${format}`] = (options) => createStream(format, options);
}

module.exports = zlib;
