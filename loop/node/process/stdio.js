// process.stdout and process.stderr, whose writes are synchronous. Each writes plain text by itself, and becomes a
// Writable when anything else is asked of it.
const traits = require('native:traits');
const { redirect, write } = require('native:console');
const { nextTick } = require('native:process');

/** A longer write may reach the high-water mark. */
const LONGEST_PLAIN = 4096;
const ignore = () => {};

/** The callbacks of plain writes. Writes in a row that have the same one may share a tick. */
class Callbacks {
  /** @type {{ callback: Function, count: number } | undefined} */
  #batch;

  /** @param {Function} callback */
  add(callback) {
    if (this.#batch?.callback === callback && traits.STDIO_BATCHES_CALLBACKS) return void this.#batch.count++;
    const batch = (this.#batch = { callback, count: 1 });
    nextTick(() => {
      this.endBatch();
      while (batch.count-- > 0) callback(...(traits.STDIO_CALLBACK_GETS_NULL ? [null] : []));
    });
  }

  endBatch() {
    this.#batch = undefined;
  }
}

/**
 * The end of a plain stream's prototype chain. A lookup that gets this far is made again after `upgrade`.
 * @type {(upgrade: () => object, has: (key: string | symbol) => boolean) => object}
 */
const upgradingPrototype = (upgrade, has) =>
  new Proxy(
    {},
    {
      get: (target, key, receiver) => (upgrade(), Reflect.get(receiver, key)),
      has: (target, key) => (upgrade(), has(key)),
      getPrototypeOf: upgrade,
    },
  );

/** @param {0 | 1} index */
function standardStream(index) {
  /** @type {any} */
  let writable;
  const callbacks = new Callbacks();

  /** @type {(chunk: unknown, encoding?: unknown, callback?: unknown) => boolean} */
  function writeText(chunk, encoding, callback) {
    const isPlain = typeof chunk === 'string' && chunk.length <= LONGEST_PLAIN && typeof encoding !== 'string';
    if (writable || !isPlain) return upgrade().write.call(stream, chunk, encoding, callback);
    write(index, chunk);
    const done = typeof encoding === 'function' ? encoding : callback;
    if (typeof done === 'function') callbacks.add(done);
    else callbacks.endBatch();
    return true;
  }

  /** @type {() => any} */
  const upgrade = () => (writable ??= require('./writable').makeWritable(stream, plain, index));
  const missing = upgradingPrototype(upgrade, (key) => key in stream);
  const plain = { __proto__: missing, write: writeText, isTTY: undefined, columns: undefined, rows: undefined };
  /** @type {any} */
  const stream = { __proto__: plain, fd: index + 1, _isStdio: true };

  redirect(index, (text) => {
    if (stream.write !== writeText) return void stream.write(text, ignore);
    // A pipe that has been shut down takes no more text, and the console hides the error.
    if (writable && stream._writableState.ended) return;
    if (writable && stream._writableState.corked) return void stream.write(text);
    callbacks.endBatch();
    write(index, text);
  });
  return stream;
}

module.exports = { stdout: standardStream(0), stderr: standardStream(1) };
