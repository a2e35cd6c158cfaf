// The string_decoder module: decodes chunks, holding back the bytes of a character that is not whole yet.
const { bytesOf, decode, needName } = require('./buffer/encodings');

const HELD = Symbol('held');
const NOTHING = new Uint8Array(0);

/**
 * Node goes by the lead byte's high bits alone.
 * @param {Uint8Array} bytes
 */
function unfinishedUtf8(bytes) {
  for (let tail = 1; tail <= 3 && tail <= bytes.length; tail++) {
    const leadingOnes = Math.clz32(~bytes[bytes.length - tail] << 24);
    if (leadingOnes !== 1) return leadingOnes > tail && leadingOnes <= 4 ? tail : 0;
  }
  return 0;
}

/**
 * How many bytes at the end must wait. `bytes` begins with `heldCount` bytes that have waited.
 * @type {(bytes: Uint8Array, encoding: string, heldCount: number) => number}
 */
function unfinished(bytes, encoding, heldCount) {
  if (encoding === 'utf8') return unfinishedUtf8(bytes);
  if (encoding.startsWith('base64')) return bytes.length % 3;
  if (encoding !== 'utf16le') return 0;
  // Node passes on the unit or pair that it waited for, even if that ends in half a character.
  const awaited = 2 * Math.min(heldCount, 2);
  if (bytes.length <= awaited) return bytes.length < awaited ? bytes.length : 0;
  return bytes.length % 2 || ((bytes[bytes.length - 1] & 0xfc) === 0xd8 ? 2 : 0);
}

/**
 * @constructor
 * @param {string} [encoding]
 */
function StringDecoder(encoding) {
  this.encoding = needName(encoding == null || encoding === '' ? 'utf8' : encoding);
  Object.defineProperty(this, HELD, { value: NOTHING, writable: true });
}

/** @type {(this: any, chunk: string | ArrayBufferView) => string} */
StringDecoder.prototype.write = function write(chunk) {
  if (typeof chunk === 'string') return chunk;
  if (!ArrayBuffer.isView(chunk))
    throw require('./validators').badType('buf', ['Buffer', 'TypedArray', 'DataView'], chunk);
  const held = this[HELD];
  let bytes = bytesOf(chunk);
  if (held.length > 0) {
    bytes = new Uint8Array(held.length + chunk.byteLength);
    bytes.set(held);
    bytes.set(bytesOf(chunk), held.length);
  }
  const whole = bytes.length - unfinished(bytes, this.encoding, held.length);
  this[HELD] = bytes.slice(whole);
  return decode(bytes.subarray(0, whole), this.encoding);
};

/** @type {(this: any, chunk?: string | ArrayBufferView) => string} */
StringDecoder.prototype.end = function end(chunk) {
  const text = (chunk === undefined ? '' : this.write(chunk)) + decode(this[HELD], this.encoding);
  this[HELD] = NOTHING;
  return text;
};

// Node shows the state of its native decoder.
Object.defineProperty(StringDecoder.prototype, Symbol.for('nodejs.util.inspect.custom'), {
  value: () => require('native:run').unsupported('printing a StringDecoder'),
});

module.exports = { StringDecoder };
