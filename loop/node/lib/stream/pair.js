// duplexPair(): what is written to one side is read from the other.
const { nextTick } = require('native:process');
const { Duplex } = require('./duplex');

/** The other side, and the callback of the write that waits for this side to read. @type {any[]} */
const [peer, held] = [Symbol('peer'), Symbol('Callback')];

class DuplexSide extends Duplex {
  /** @this {any} */
  _read() {
    const callback = this[held];
    this[held] = null;
    callback?.();
  }

  /** @type {(this: any, chunk: any, encoding: string, callback: () => void) => void} */
  _write(chunk, _encoding, callback) {
    if (chunk.length === 0) return nextTick(callback);
    this[peer].push(chunk);
    this[peer][held] = callback;
    return undefined;
  }

  /** @type {(this: any, callback: () => void) => void} */
  _final(callback) {
    this[peer].on('end', callback).push(null);
  }
}

/** @param {object} [options] */
module.exports = (options) => {
  const sides = [0, 1].map(() => Reflect.construct(DuplexSide, [options]));
  for (const [index, side] of sides.entries()) Object.defineProperty(side, peer, { value: sides[1 - index] });
  return sides;
};
