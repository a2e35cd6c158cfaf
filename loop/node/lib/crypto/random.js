// Random values, which are the same in every run.
const { fillRandom } = require('native:crypto');
const { submit } = require('native:pool');
const { nextTick } = require('native:process');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { Buffer } = require('../buffer');
const { bytesOf } = require('../buffer/encodings');
const { badRange, badType, validateCallback, validateNumber } = require('../validators');
const { isBinary } = require('./input');

const MOST_BYTES = 2 ** (traits.RANDOM_SIZE_IS_UNSIGNED ? 32 : 31) - 1;
const WIDEST_RANGE = 2 ** 48 - 1;
const CACHED_INTEGERS = 1024;
const MS_PER_BYTE = 5e-7;

let draws = 0;

/** @type {<Bytes extends Uint8Array>(bytes: Bytes) => Bytes} */
function fill(bytes) {
  fillRandom(bytes, ++draws);
  return bytes;
}

/** @type {(bytes: Uint8Array, result: unknown, callback: any) => void} */
function fillInPool(bytes, result, callback) {
  validateCallback(callback);
  if (bytes.length === 0 && traits.CRYPTO_USES_JOBS) return void callback(null, result);
  // Drawing now keeps the values apart from the order in which jobs finish.
  const drawn = fill(new Uint8Array(bytes.length));
  const finish = () => {
    bytes.set(drawn);
    callback(null, result);
  };
  submit(1, finish, bytes.length * MS_PER_BYTE, callback);
}

/** @type {(size: number, callback?: unknown) => any} */
function randomBytes(size, callback) {
  validateNumber(size, 'size', 0, MOST_BYTES);
  const bytes = Buffer.alloc(Math.floor(size));
  return callback === undefined ? fill(bytes) : fillInPool(bytes, bytes, callback);
}

/** @type {(target: any, offset?: number, count?: number) => Uint8Array} Both numbers count elements. */
function partOf(target, offset = 0, count) {
  if (!isBinary(target)) {
    throw badType('buf', traits.CRYPTO_USES_JOBS ? ['ArrayBuffer', 'ArrayBufferView'] : 'ArrayBufferView', target);
  }
  const bytes = bytesOf(target);
  const width = target.BYTES_PER_ELEMENT ?? 1;
  validateNumber(offset, 'offset');
  validateNumber(offset * width, 'offset', 0, bytes.length);
  if (count === undefined) return bytes.subarray(offset * width);
  validateNumber(count, 'size', 0, MOST_BYTES);
  const end = (offset + count) * width;
  if (end > bytes.length) throw badRange('size + offset', `<= ${bytes.length}`, end);
  return bytes.subarray(offset * width, end);
}

/** @type {(target: unknown, offset?: number, count?: number) => unknown} */
function randomFillSync(target, offset, count) {
  fill(partOf(target, offset, count));
  return target;
}

/** @type {(target: unknown, ...rest: any[]) => void} */
function randomFill(target, ...rest) {
  const callback = rest.pop();
  fillInPool(partOf(target, rest[0], rest[1]), target, callback);
}

/** @param {any} target */
function getRandomValues(target) {
  if (!/^(Big)?(Int|Uint)\d/.test(require('../util/kinds').kindOf(target)) || target.byteLength > 65536) {
    unsupported('crypto.getRandomValues of anything but up to 65,536 bytes of integers');
  }
  return randomFillSync(target);
}

function randomUUID() {
  const bytes = randomBytes(16);
  bytes[6] = 0x40 | (bytes[6] & 0x0f);
  bytes[8] = 0x80 | (bytes[8] & 0x3f);
  return bytes.toString('hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

let cached = 0;
/** @type {(() => void)[]} The calls that wait for the cache to be filled. */
const waiting = [];

function finishRefill() {
  cached = CACHED_INTEGERS;
  for (const retry of waiting.splice(0)) retry();
}

/** @type {(value: number, callback: (error: unknown, value: number) => void) => void} */
function deliverInteger(value, callback) {
  if (!traits.RANDOM_INTS_ARE_CACHED) {
    submit(1, () => callback(null, value), 0, callback);
  } else if (cached > 0) {
    cached--;
    nextTick(callback, undefined, value);
  } else if (waiting.push(() => deliverInteger(value, callback)) === 1) {
    submit(1, finishRefill);
  }
}

/** @type {(min: any, max?: any, callback?: any) => number | void} */
function randomInt(min, max, callback) {
  const hasMin = max !== undefined && typeof max !== 'function';
  if (!hasMin) [min, max, callback] = [0, min, max];
  if (callback !== undefined) validateCallback(callback);
  if (!Number.isSafeInteger(min)) throw badType('min', 'a safe integer', min);
  if (!Number.isSafeInteger(max)) throw badType('max', 'a safe integer', max);
  if (max <= min) throw badRange('max', `greater than the value of "min" (${min})`, max);
  if (max - min > WIDEST_RANGE) throw badRange(hasMin ? 'max - min' : 'max', `<= ${WIDEST_RANGE}`, max - min);
  const value = min + (randomBytes(6).readUIntBE(0, 6) % (max - min));
  if (callback) return deliverInteger(value, callback);
  cached = (cached || CACHED_INTEGERS) - 1;
  return value;
}

module.exports = { getRandomValues, randomBytes, randomFill, randomFillSync, randomInt, randomUUID };
