// The methods of Buffer that compare and search.
const native = require('native:bytes');
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { badType, checkBytes, checkOffset } = require('./checks');
const { encode, nameOf, needName } = require('./encodings');

/** @type {(a: Uint8Array, b: Uint8Array) => number} */
function compareTwo(a, b) {
  checkBytes(a, 'buf1');
  checkBytes(b, 'buf2');
  return native.compare(a, b);
}

/** @type {(bytes: Uint8Array, name: string, start?: number, end?: number) => Uint8Array} */
const partOf = (bytes, name, start = 0, end = bytes.length) =>
  bytes.subarray(checkOffset(start, `${name}Start`), checkOffset(end, `${name}End`, bytes.length));

/** @type {(this: Uint8Array, target: Uint8Array, ...ends: number[]) => number} */
function compare(target, ...ends) {
  checkBytes(target, 'target');
  const theirs = partOf(target, 'target', ends[0], ends[1]);
  return native.compare(partOf(this, 'source', ends[2], ends[3]), theirs);
}

/** @type {(this: Uint8Array, other: Uint8Array) => boolean} */
function equals(other) {
  checkBytes(other, 'otherBuffer');
  return native.compare(this, other) === 0;
}

/** @type {(value: unknown, encoding: unknown) => Uint8Array} */
function needleOf(value, encoding) {
  if (typeof value === 'number') return Uint8Array.of(value);
  if (typeof encoding === 'number') unsupported('Buffer.prototype.indexOf with an end');
  if (nameOf(encoding) === 'utf16le') unsupported('Buffer.prototype.indexOf in UTF-16');
  if (typeof value === 'string')
    return new Uint8Array(encode(value, encoding === undefined ? 'utf8' : needName(encoding)));
  if (value instanceof Uint8Array) return value;
  throw badType('value', [...(traits.ERROR_SHOWS_VALUE ? ['number'] : []), 'string', 'Buffer', 'Uint8Array'], value);
}

/** @type {(bytes: Uint8Array, needle: Uint8Array, from: number) => number} */
function findLast(bytes, needle, from) {
  const part = Uint8Array.from(bytes.subarray(0, from + needle.length)).reverse();
  const found = native.find(part, Uint8Array.from(needle).reverse());
  return found < 0 ? -1 : part.length - found - needle.length;
}

/** @type {(bytes: Uint8Array, isForward: boolean, value: unknown, offset?: any, encoding?: unknown) => number} */
function search(bytes, isForward, value, offset, encoding) {
  if (typeof offset === 'string') [offset, encoding] = [undefined, offset];
  const needle = needleOf(value, encoding);
  let from = Number.isNaN(+offset) ? Number(!isForward) * bytes.length : Math.trunc(offset) + 0;
  if (from < 0) from += bytes.length;
  if (needle.length === 0) return Math.min(Math.max(from, 0), bytes.length);
  if (!isForward) return from < 0 ? -1 : findLast(bytes, needle, from);
  from = Math.max(from, 0);
  const found = native.find(bytes.subarray(from), needle);
  return found < 0 ? -1 : from + found;
}

/** @typedef {(this: Uint8Array, value: unknown, offset?: unknown, encoding?: unknown) => unknown} Search */

/** @type {Record<string, Search>} */
const searches = {
  includes(value, offset, encoding) {
    return search(this, true, value, offset, encoding) >= 0;
  },
  indexOf(value, offset, encoding) {
    return search(this, true, value, offset, encoding);
  },
  lastIndexOf(value, offset, encoding) {
    return search(this, false, value, offset, encoding);
  },
};

module.exports = { compare, compareTwo, equals, ...searches };
