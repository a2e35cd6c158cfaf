// The buffer module, as far as a file's contents need it: UTF-8 text in and out.
const { encodeUtf8 } = require('native:modules');
const { unsupported } = require('native:run');

const SHOWN_BYTES = 50;

/** @param {number} byte */
const hex = (byte) => byte.toString(16).padStart(2, '0');

/** @type {(encoding: unknown, api: string) => void} */
function needUtf8(encoding, api) {
  if (encoding === undefined || /^utf-?8$/i.test(String(encoding))) return;
  unsupported(`${api} with the encoding ${encoding}`);
}

class Buffer extends Uint8Array {
  /** @type {(value: any, encoding?: any) => any} */
  static from(value, encoding) {
    if (Array.isArray(value) || value instanceof Uint8Array) return new Buffer(value);
    if (typeof value !== 'string') unsupported('Buffer.from of anything but a string or an array');
    needUtf8(encoding, 'Buffer.from');
    return new Buffer(encodeUtf8(value));
  }

  /** @param {unknown} value */
  static isBuffer(value) {
    return value instanceof Buffer;
  }

  /** @type {(encoding?: string, start?: number, end?: number) => string} */
  toString(encoding, start = 0, end = this.length) {
    needUtf8(encoding, 'Buffer.prototype.toString');
    const bytes = this.subarray(Math.max(start, 0), Math.max(end, 0));
    try {
      return decodeURIComponent(Array.from(bytes, (byte) => `%${hex(byte)}`).join(''));
    } catch {
      return unsupported('Buffer.prototype.toString of bytes that are not UTF-8');
    }
  }

  toJSON() {
    return { type: 'Buffer', data: Array.from(this) };
  }

  [Symbol.for('nodejs.util.inspect.custom')]() {
    const hidden = this.length - SHOWN_BYTES;
    const rest = hidden > 0 ? ` ... ${hidden} more byte${hidden > 1 ? 's' : ''}` : '';
    return `<Buffer ${Array.from(this.subarray(0, SHOWN_BYTES), hex).join(' ')}${rest}>`;
  }
}

module.exports = { Buffer: require('native:surface').apply(Buffer, 'Buffer') };
