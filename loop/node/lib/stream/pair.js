// duplexPair(): what is written to one side is read from the other.
const { nextTick } = require('native:process');
const { Duplex } = require('./duplex');

const peer = Symbol('peer');
const held = Symbol('Callback');

class DuplexSide extends Duplex {
  _read() {
    const callback = this[held];
    this[held] = null;
    callback?.();
  }

  /** @type {(chunk: any, encoding: string, callback: () => void) => void} */
  _write(chunk, _encoding, callback) {
    if (chunk.length === 0) return nextTick(callback);
    this[peer].push(chunk);
    this[peer][held] = callback;
    return undefined;
  }

  /** @param {() => void} callback */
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
