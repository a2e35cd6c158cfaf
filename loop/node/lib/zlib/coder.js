// One compression or decompression, in the steps that Node takes: each fills what is left of one output chunk.
const native = require('native:zlib');
const { unsupported } = require('native:run');
const { Buffer } = require('../buffer');
const { validateNumber } = require('../validators');
const { constants } = require('./constants');

const { Z_BLOCK, Z_BUF_ERROR, Z_DEFAULT_CHUNK, Z_FINISH, Z_NEED_DICT, Z_NO_FLUSH, Z_OK, Z_STREAM_END } = constants;

/** @typedef {{ output: Uint8Array, rest: Uint8Array, hasMore: boolean, error?: Error, ms: number }} Step */

const GZIP_MAGIC = 0x1f;
const MS_PER_BYTE = { compress: 5e-6, expand: 1e-6 };

/** @type {(options: any, name: string, least: number, most: number | undefined, usual: number) => number} */
function setting(options, name, least, most, usual) {
  const value = options?.[name];
  if (value === undefined || Number.isNaN(value)) return usual;
  validateNumber(value, `options.${name}`);
  if (value >= least && value <= (most ?? Number.MAX_VALUE)) return Math.trunc(value);
  const range = most === undefined ? `>= ${least}` : `>= ${least} and <= ${most}`;
  throw require('../validators').badRange(`options.${name}`, Number.isFinite(value) ? range : 'a finite number', value);
}

/** @type {(format: string, bits: number) => number} zlib reads the wrapper from the window's size. */
function windowOf(format, bits) {
  if (format.endsWith('Raw')) return format === 'DeflateRaw' ? -Math.max(bits, 9) : -bits;
  return bits + ({ Gzip: 16, Gunzip: 16, Unzip: 32 }[format] ?? 0);
}

/** @type {(status: number, message: string) => Error} */
function zlibError(status, message) {
  const known = { [Z_NEED_DICT]: 'Missing dictionary', [Z_BUF_ERROR]: 'unexpected end of file' }[status];
  return Object.assign(new Error(message || known || 'zlib error'), {
    errno: status,
    code: require('./constants').codes[status],
  });
}

class Coder {
  /** @type {boolean | undefined} Whether another member may follow the first. Unzip knows from the first byte. */
  #isGzip;
  #compresses;
  #start;
  #state;
  #chunkSize;
  #room = new Uint8Array(0);

  /**
   * @param {string} format The name of its class in Node.
   * @param {any} options
   */
  constructor(format, options) {
    for (const name of ['dictionary', 'info', 'maxOutputLength', 'rejectGarbageAfterEnd']) {
      if (options?.[name]) unsupported(`zlib with ${name}`);
    }
    this.#compresses = /^(Deflate|Gzip)/.test(format);
    this.#isGzip = format === 'Unzip' ? undefined : format === 'Gunzip';
    const readsWindow = !this.#compresses && format !== 'InflateRaw' && options && !options.windowBits;
    const window = windowOf(format, readsWindow ? 0 : setting(options, 'windowBits', 8, 15, 15));
    const level = setting(options, 'level', -1, 9, -1);
    const memory = setting(options, 'memLevel', 1, 9, 8);
    const strategy = setting(options, 'strategy', 0, 4, 0);
    this.#start = () =>
      native.start(this.#compresses, window, level, memory, strategy) ?? unsupported('zlib with this windowBits');
    this.#state = this.#start();
    this.#chunkSize = setting(options, 'chunkSize', 64, undefined, Z_DEFAULT_CHUNK);
    this.usualFlush = setting(options, 'flush', Z_NO_FLUSH, Z_BLOCK, Z_NO_FLUSH);
    this.lastFlush = setting(options, 'finishFlush', Z_NO_FLUSH, Z_BLOCK, Z_FINISH);
  }

  /** @type {(input: Uint8Array, flush: number) => Step} */
  step(input, flush) {
    if (this.#room.length === 0) this.#room = new Uint8Array(this.#chunkSize);
    if (input.length > 0) this.#isGzip ??= input[0] === GZIP_MAGIC;
    const { buffer, byteOffset } = this.#room;
    const { status, message, rest } = this.#convert(input, flush);
    const output = Buffer.from(buffer, byteOffset, this.#room.byteOffset - byteOffset);
    const hasMore = this.#room.length === 0;
    const isStarved = status === Z_OK || status === Z_BUF_ERROR;
    const fails = isStarved ? !hasMore && flush === Z_FINISH : status !== Z_STREAM_END;
    const ms = this.#compresses
      ? (input.length - rest.length) * MS_PER_BYTE.compress
      : output.length * MS_PER_BYTE.expand;
    return {
      output,
      rest,
      hasMore,
      ms,
      error: fails ? zlibError(isStarved ? Z_BUF_ERROR : status, message) : undefined,
    };
  }

  /** @type {(rest: Uint8Array, flush: number) => { status: number, message: string, rest: Uint8Array }} */
  #convert(rest, flush) {
    for (;;) {
      const [status, inputLeft, roomLeft, message] = native.step(this.#state, rest, this.#room, flush);
      rest = rest.subarray(rest.length - inputLeft);
      this.#room = this.#room.subarray(this.#room.length - roomLeft);
      // Zeros after a gzip member are padding, and anything else is the next member.
      if (status !== Z_STREAM_END || !this.#isGzip || !rest[0]) return { status, message, rest };
      this.#state = this.#start();
    }
  }
}

module.exports = { Coder };
