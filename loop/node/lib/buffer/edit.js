// The methods of Buffer that write into one.
const traits = require('native:traits');
const { badRange, badType, checkBytes, checkOffset, outOfBounds } = require('./checks');
const { bytesOf, encode, needName } = require('./encodings');
const { codedError, nodeError } = require('../errors');

/**
 * Writes whole characters only, and returns their size.
 * @type {(target: Uint8Array, text: string, name: string, offset?: number, room?: number) => number}
 */
function writeText(target, text, name, offset = 0, room = Infinity) {
  if (typeof text !== 'string') {
    throw Object.assign(new TypeError('argument must be a string'), { code: 'ERR_INVALID_ARG_TYPE' });
  }
  const bytes = new Uint8Array(encode(text, name));
  let size = Math.min(bytes.length, room, target.length - offset);
  if (name === 'utf16le') size -= size % 2;
  if (name === 'utf8') while ((bytes[size] & 0xc0) === 0x80) size--;
  target.set(bytes.subarray(0, size), offset);
  return size;
}

/** @type {(this: Uint8Array, text: string, offset?: any, length?: any, encoding?: any) => number} */
function write(text, offset, length, encoding) {
  if (offset === undefined) return writeText(this, text, 'utf8');
  if (length === undefined && typeof offset === 'string') return writeText(this, text, needName(offset || 'utf8'));
  if (traits.BUFFER_WRITE_IS_LAX) {
    if (offset > this.length && text.length > 0) throw outOfBounds();
    [offset, length] = [Math.min(offset >>> 0, this.length), length > this.length ? this.length : length];
  }
  checkOffset(offset, 'offset', this.length);
  if (typeof length === 'string') [length, encoding] = [undefined, length];
  if (length !== undefined) checkOffset(length, 'length', this.length);
  return writeText(this, text, needName(encoding || 'utf8'), offset, length);
}

/** @type {(value: any, encoding: any) => Uint8Array} */
function patternOf(value, encoding) {
  if (value === '') return Uint8Array.of(0);
  if (ArrayBuffer.isView(value)) return bytesOf(value);
  if (typeof value !== 'string') return Uint8Array.of(value);
  if (encoding != null && typeof encoding !== 'string') throw badType('encoding', 'string', encoding);
  return new Uint8Array(encode(value, needName(encoding || 'utf8')));
}

/** @type {(this: Uint8Array, value: any, start?: any, end?: any, encoding?: any) => Uint8Array} */
function fill(value, start, end, encoding) {
  if (typeof value === 'string') {
    if (start === undefined || typeof start === 'string') [start, encoding] = [undefined, start];
    else if (typeof end === 'string') [end, encoding] = [undefined, end];
  }
  const pattern = patternOf(value, encoding);
  const from = start === undefined ? 0 : checkOffset(start, 'offset');
  const to = start === undefined || end === undefined ? this.length : checkOffset(end, 'end', this.length);
  if (from >= to) return this;
  if (pattern.length === 0) throw nodeError('ERR_INVALID_ARG_VALUE', 'value', value);
  const part = this.subarray(from, to);
  part.set(pattern.subarray(0, part.length));
  for (let done = pattern.length; done < part.length; done *= 2) part.copyWithin(done, 0, done);
  return this;
}

/** @type {(value: any, name: string, absent: number, most?: number) => number} */
function placeOf(value, name, absent, most = Infinity) {
  if (value === undefined) return absent;
  const place = Number.isFinite(+value) ? Math.floor(value) : 0;
  if (place >= 0 && place <= most) return place;
  throw badRange(name, most < Infinity ? `>= 0 && <= ${most}` : '>= 0', place);
}

/** @type {(this: Uint8Array, target: Uint8Array, at?: number, start?: number, end?: number) => number} */
function copy(target, at, start, end) {
  if (!ArrayBuffer.isView(target)) checkBytes(target, 'target');
  const offset = placeOf(at, 'targetStart', 0);
  const from = placeOf(start, 'sourceStart', 0, traits.BUFFER_COPY_CHECKS_START ? this.length : Infinity);
  const to = Math.min(placeOf(end, 'sourceEnd', this.length), this.length, from + target.byteLength - offset);
  if (to <= from) return 0;
  bytesOf(target).set(bytesOf(this).subarray(from, to), offset);
  return to - from;
}

/** @param {number} size */
const swapper = (size) =>
  /** @this {Uint8Array} */
  function () {
    if (this.length % size !== 0) {
      throw codedError(RangeError, 'ERR_INVALID_BUFFER_SIZE', `Buffer size must be a multiple of ${size * 8}-bits`);
    }
    for (let at = 0; at < this.length; at += size) this.subarray(at, at + size).reverse();
    return this;
  };

module.exports = { copy, fill, swap16: swapper(2), swap32: swapper(4), swap64: swapper(8), write };
