// The body of a fetched response, which is kept as it arrives.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { afterMicrotasks } = require('./host');
const { Buffer } = /** @type {any} */ (require('../buffer'));

/** From the tick in which the last bytes are handed over to the settling of text() or json(). */
const READ_HOPS = traits.FETCH_IS_FIRST_EDITION ? 10 : traits.FETCH_READS_SLOWLY ? 7 : 3;

class Download {
  constructor() {
    /** @type {Uint8Array[]} */
    this.pieces = [];
    /** @type {((error: unknown, bytes?: Uint8Array) => void)[]} */
    this.readers = [];
    /** @type {[unknown, Uint8Array?] | null} */
    this.outcome = null;
  }

  /** @param {(error: unknown, bytes?: Uint8Array) => void} done */
  read(done) {
    const { outcome } = this;
    if (outcome) nextTick(() => afterMicrotasks(READ_HOPS, () => done(...outcome)));
    else this.readers.push(done);
  }

  end() {
    if (!this.outcome) this.settle([null, new Uint8Array(Buffer.concat(this.pieces))]);
  }

  /** @param {[unknown, Uint8Array?]} outcome */
  settle(outcome) {
    this.outcome = outcome;
    for (const done of this.readers.splice(0)) this.read(done);
  }
}

module.exports = { Download };
