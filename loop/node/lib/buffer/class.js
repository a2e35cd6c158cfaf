// Buffer: making one, and reading it as text. The other methods load when they are first called.
const traits = require('native:traits');
const { decode, encode, nameOf, needName, bytesOf } = require('./encodings');

const checks = () => require('./checks');
const settings = { inspectMaxBytes: 50 };

class FastBuffer extends Uint8Array {}

let hasWarned = false;

/** @type {any} */
const Buffer = function Buffer(/** @type {any} */ value, /** @type {any} */ encoding, /** @type {any} */ length) {
  if (!hasWarned) {
    hasWarned = true;
    const advice = 'Please use the Buffer.alloc(), Buffer.allocUnsafe(), or Buffer.from() methods instead.';
    const message = `Buffer() is deprecated due to security and usability issues. ${advice}`;
    require('native:process').process.emitWarning(message, 'DeprecationWarning', 'DEP0005');
  }
  if (typeof value !== 'number') return from(value, encoding, length);
  if (typeof encoding === 'string') throw checks().badType('string', 'string', value);
  return new FastBuffer(checkSize(value));
};
Buffer.prototype = FastBuffer.prototype;
Buffer.prototype.constructor = Buffer;
Object.setPrototypeOf(Buffer, Uint8Array);
Object.defineProperty(Buffer, Symbol.species, { value: FastBuffer, configurable: true });

let pool = new ArrayBuffer(0);
let poolUsed = 0;

/**
 * Small buffers share an ArrayBuffer, which programs can see.
 * @param {number} size
 */
function allocate(size) {
  if (size < 1 || size >= Buffer.poolSize >>> 1) return new FastBuffer(size);
  if (size > pool.byteLength - poolUsed) {
    pool = new ArrayBuffer(Buffer.poolSize + traits.BUFFER_POOL_SLACK);
    poolUsed = 0;
  }
  const buffer = new FastBuffer(pool, poolUsed, size);
  poolUsed += (size + 7) & ~7;
  return buffer;
}

/** @param {ArrayLike<number>} items */
function copyOf(items) {
  const buffer = allocate(items.length > 0 ? items.length : 0);
  if (buffer.length > 0) buffer.set(items);
  return buffer;
}

/** @param {any} size */
function checkSize(size) {
  if (typeof size === 'number' && size >= 0 && (size < 2 ** 30 || size <= checks().MAX_LENGTH)) return size;
  throw checks().badSize(size);
}

/** @type {(value: unknown) => value is ArrayBuffer} */
const isArrayBuffer = (value) => value instanceof ArrayBuffer || value instanceof SharedArrayBuffer;

/** @type {(memory: ArrayBuffer, offset: any, length: any) => Uint8Array} */
function viewOf(memory, offset, length) {
  const start = +offset || 0;
  const room = memory.byteLength - start;
  if (room < 0) throw checks().outOfBounds('offset');
  if (length > room) throw checks().outOfBounds('length');
  return new FastBuffer(memory, start, length === undefined ? room : Math.max(+length || 0, 0));
}

/** @type {(value: any, encoding: any, length: any) => Uint8Array | undefined} */
function fromObject(value, encoding, length) {
  if (isArrayBuffer(value)) return viewOf(value, encoding, length);
  const inner = value.valueOf?.();
  if (inner !== value && (typeof inner === 'string' || (inner && typeof inner === 'object'))) {
    return from(inner, encoding, length);
  }
  if (value.length !== undefined || isArrayBuffer(value.buffer)) {
    return copyOf(typeof value.length === 'number' ? value : []);
  }
  if (value.type === 'Buffer' && Array.isArray(value.data)) return copyOf(value.data);
  const text = value[Symbol.toPrimitive]?.('string');
  return typeof text === 'string' ? from(text, encoding) : undefined;
}

/** @type {(value: any, encoding?: any, length?: any) => Uint8Array} */
function from(value, encoding, length) {
  if (typeof value === 'string') {
    const memory = encode(value, encoding && typeof encoding === 'string' ? needName(encoding) : 'utf8');
    const buffer = new FastBuffer(memory);
    return buffer.length < Buffer.poolSize >>> 1 ? copyOf(buffer) : buffer;
  }
  const buffer = value && typeof value === 'object' && fromObject(value, encoding, length);
  if (buffer) return buffer;
  if (typeof value === 'number' && !traits.ERROR_SHOWS_VALUE) {
    const message = 'The "value" argument must not be of type number. Received type number';
    throw require('../errors').codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
  }
  throw checks().badType('first argument', ['string', 'Buffer', 'ArrayBuffer', 'Array', 'Array-like Object'], value);
}

/** @type {(list: Uint8Array[], length?: number) => Uint8Array} */
function concat(list, length) {
  if (!Array.isArray(list)) {
    throw checks().badType('list', traits.BUFFER_LIST_NAMES_BYTES ? ['Array', 'Buffer', 'Uint8Array'] : 'Array', list);
  }
  if (list.length === 0) return new FastBuffer();
  const size = length === undefined ? list.reduce((sum, part) => sum + (part.length || 0), 0) : length;
  const buffer = allocate(Number.isInteger(size) && size >= 0 ? size : checks().checkOffset(size, 'length'));
  for (let i = 0, at = 0; i < list.length; at += list[i++].length) {
    const part = list[i];
    if (!(part instanceof Uint8Array)) {
      throw checks().badType(
        `list[${i}]`,
        [...(traits.ERROR_SHOWS_VALUE ? [] : ['Array']), 'Buffer', 'Uint8Array'],
        part,
      );
    }
    if (at < size) buffer.set(at + part.length > size ? part.subarray(0, size - at) : part, at);
  }
  return buffer;
}

/** @type {(value: any, encoding?: string) => number} */
function byteLength(value, encoding) {
  if (ArrayBuffer.isView(value) || isArrayBuffer(value)) return value.byteLength;
  if (typeof value !== 'string') throw checks().badType('string', ['string', 'Buffer', 'ArrayBuffer'], value);
  const name = (encoding && nameOf(encoding)) || 'utf8';
  if (name === 'hex') return value.length >>> 1;
  if (name.startsWith('base64')) return (value.replace(/==?$/, '').length * 3) >>> 2;
  return encode(value, name).byteLength;
}

/** @type {(view: any, offset?: number, length?: number) => Uint8Array} */
function copyBytesFrom(view, offset = 0, length = Number.MAX_SAFE_INTEGER) {
  if (!ArrayBuffer.isView(view) || view instanceof DataView) throw checks().badType('view', 'TypedArray', view);
  const start = checks().checkOffset(offset, 'offset', Number.MAX_SAFE_INTEGER);
  const end = start + checks().checkOffset(length, 'length', Number.MAX_SAFE_INTEGER);
  return copyOf(bytesOf(/** @type {Uint8Array} */ (view).subarray(start, end)));
}

Object.assign(Buffer, {
  poolSize: traits.BUFFER_POOL_KIB * 1024,
  from,
  copyBytesFrom,
  of: (/** @type {number[]} */ ...items) => new FastBuffer(items),
  /** @type {(size: number, fill?: any, encoding?: string) => Uint8Array} */
  alloc(size, fill, encoding) {
    const buffer = new FastBuffer(checkSize(size));
    if (fill === undefined || fill === 0 || size === 0) return buffer;
    return require('./edit').fill.call(buffer, fill, 0, buffer.length, encoding);
  },
  allocUnsafe: (/** @type {number} */ size) => allocate(checkSize(size)),
  allocUnsafeSlow: (/** @type {number} */ size) => new FastBuffer(checkSize(size)),
  isBuffer: (/** @type {unknown} */ value) => value instanceof Buffer,
  /** @type {(a: Uint8Array, b: Uint8Array) => number} */
  compare: (a, b) => require('./search').compareTwo(a, b),
  isEncoding: (/** @type {unknown} */ encoding) => typeof encoding === 'string' && nameOf(encoding) !== undefined,
  concat,
  byteLength,
});

/** @type {(this: Uint8Array, encoding?: any, start?: any, end?: any) => string} */
function toString(encoding, start, end) {
  const name = encoding === undefined ? 'utf8' : encoding;
  if (start === undefined && end === undefined) return this.length > 0 ? decode(this, needName(name)) : '';
  const part = this.subarray(start > 0 ? start : 0, end === undefined ? end : Math.max(end, 0));
  return toString.call(part, name);
}

/** @type {(this: Uint8Array, depth?: number, options?: object) => string} */
function inspect(depth, options) {
  const hidden = this.length - settings.inspectMaxBytes;
  let text = decode(this.subarray(0, settings.inspectMaxBytes), 'hex').replace(/..(?!$)/g, '$& ');
  if (hidden > 0) text += traits.INSPECT_TERSE_BUILTINS ? ' ... ' : ` ... ${hidden} more byte${hidden > 1 ? 's' : ''}`;
  const extras = options && !traits.INSPECT_TERSE_BUILTINS ? require('./extras')(this, options) : '';
  return `<${this.constructor.name} ${text}${text && extras ? ', ' : ''}${extras}>`;
}

Object.assign(Buffer.prototype, {
  toString,
  toLocaleString: toString,
  inspect,
  [Symbol.for('nodejs.util.inspect.custom')]: inspect,
  /** @this {Uint8Array} */
  toJSON() {
    return { type: 'Buffer', data: Array.from(this) };
  },
  /** @type {(this: Uint8Array, start?: number, end?: number) => Uint8Array} */
  slice(start, end) {
    return this.subarray(start, end);
  },
});

/** @type {(names: string, load: (name: string) => Function) => void} */
function addMethods(names, load) {
  for (const name of names.split(' ')) {
    /** @type {Function} */
    let method;
    Buffer.prototype[name] = function (/** @type {unknown[]} */ ...args) {
      return (method ??= load(name)).apply(this, args);
    };
  }
}

addMethods('copy fill write swap16 swap32 swap64', (name) => Reflect.get(require('./edit'), name));
addMethods('compare equals includes indexOf lastIndexOf', (name) => Reflect.get(require('./search'), name));
let numbers = 'Int8 UInt8 Uint8';
for (const type of 'Int UInt Uint Int16 UInt16 Uint16 Int32 UInt32 Uint32 BigInt64 BigUInt64 BigUint64 Float Double'.split(
  ' ',
)) {
  numbers += ` ${type}LE ${type}BE`;
}
addMethods(`read${numbers.split(' ').join(' read')} write${numbers.split(' ').join(' write')}`, (name) =>
  require('./numbers')(name),
);

module.exports = { Buffer: require('native:surface').apply(Buffer, 'Buffer'), isArrayBuffer, settings };
