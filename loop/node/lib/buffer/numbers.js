// Buffer's readX and writeX methods.
const traits = require('native:traits');
const { badRange, badType, outOfBounds } = require('./checks');

/** @type {(value: any, name: string, least: number, most: number) => void} */
function checkPlace(value, name, least, most) {
  if (typeof value !== 'number') throw badType(name, 'number', value);
  if (Math.floor(value) !== value) throw badRange(name, 'an integer', value);
  if (most < 0) throw outOfBounds();
  if (value < least || value > most) throw badRange(name, `>= ${least} and <= ${most}`, value);
}

/** @type {(value: any, size: number, isSigned: boolean) => void} */
function checkValue(value, size, isSigned) {
  const bits = size * 8 - Number(isSigned);
  const limit = 1n << BigInt(bits);
  const bounds = [isSigned ? -limit : 0n, limit - 1n];
  const [least, most] = typeof value === 'bigint' ? bounds : bounds.map(Number);
  if (!(value < least || value > most)) return;
  if (size <= 4 || traits.BUFFER_RANGES_IN_DIGITS) throw badRange('value', `>= ${least} and <= ${most}`, value);
  const n = size === 8 ? 'n' : '';
  const power = `2${n} ** ${bits}${n}`;
  throw badRange('value', `>= ${isSigned ? `-(${power})` : `0${n}`} and < ${power}`, value);
}

/** @type {(bytes: Uint8Array, offset: number, size: number) => any} */
function viewAt(bytes, offset, size) {
  checkPlace(offset, 'offset', 0, bytes.length - size);
  return new DataView(bytes.buffer, bytes.byteOffset + offset, size);
}

/**
 * The reader and the writer of a type of DataView.
 * @type {(type: string, size: number, isLittle: boolean) => Function[]}
 */
function fixedSize(type, size, isLittle) {
  const [get, set] = [`get${type}`, `set${type}`];
  /** @this {Uint8Array} */
  function read(offset = 0) {
    return viewAt(this, offset, size)[get](0, isLittle);
  }
  /** @type {(this: Uint8Array, value: any, offset?: number) => number} */
  function write(value, offset = 0) {
    if (size < 8) value = +value;
    if (type[0] !== 'F') checkValue(value, size, type.includes('Int'));
    viewAt(this, offset, size)[set](0, value, isLittle);
    return offset + size;
  }
  return [read, write];
}

/** @type {(isSigned: boolean, isLittle: boolean) => Function[]} */
function anySize(isSigned, isLittle) {
  /** @type {(this: Uint8Array, offset: number, size: number) => number} */
  function read(offset, size) {
    if (offset === undefined) throw badType('offset', 'number', offset);
    checkPlace(size, 'byteLength', 1, 6);
    checkPlace(offset, 'offset', 0, this.length - size);
    let value = 0;
    for (let i = 0; i < size; i++) value = value * 256 + this[offset + (isLittle ? size - 1 - i : i)];
    return isSigned && value >= 256 ** size / 2 ? value - 256 ** size : value;
  }
  /** @type {(this: Uint8Array, value: number, offset: number, size: number) => number} */
  function write(value, offset, size) {
    checkPlace(size, 'byteLength', 1, 6);
    checkValue(+value, size, isSigned);
    checkPlace(offset, 'offset', 0, this.length - size);
    const whole = Math.trunc(value);
    for (let i = 0; i < size; i++) this[offset + (isLittle ? i : size - 1 - i)] = Math.floor(whole / 256 ** i);
    return offset + size;
  }
  return [read, write];
}

/**
 * The method with a name like "readUInt16LE".
 * @param {string} name
 */
module.exports = (name) => {
  const [, verb, kind, digits, order] = /** @type {string[]} */ (/^(read|write)(\D+?)(\d*)([LB]E)?$/.exec(name));
  const bits = Number(digits) || { Float: 32, Double: 64 }[kind];
  const type = `${kind.replace('UInt', 'Uint').replace('Double', 'Float')}${bits}`;
  const pair = bits ? fixedSize(type, bits / 8, order === 'LE') : anySize(kind === 'Int', order === 'LE');
  return pair[verb === 'read' ? 0 : 1];
};
