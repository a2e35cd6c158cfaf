// process.stdout and process.stderr, whose writes are synchronous. Each writes plain text by itself, and becomes a
// Writable when anything else is asked of it.
const traits = require('native:traits');
const { redirect, write } = require('native:console');
const { nextTick } = require('native:process');

/** A longer write may reach the high-water mark. */
const LONGEST_PLAIN = 4096;
const ignore = () => {};

/** @param {0 | 1} index */
function standardStream(index) {
  /** @type {any} */
  let writable;
  /** @type {{ callback: Function, count: number } | undefined} */
  let batch;

  /** @param {Function} callback */
  function callBackLater(callback) {
    if (batch?.callback === callback && traits.STDIO_BATCHES_CALLBACKS) return void batch.count++;
    const own = (batch = { callback, count: 1 });
    nextTick(() => {
      batch = undefined;
      while (own.count-- > 0) callback(...(traits.STDIO_CALLBACK_GETS_NULL ? [null] : []));
    });
  }

  /** @type {(chunk: unknown, encoding?: unknown, callback?: unknown) => boolean} */
  function writeText(chunk, encoding, callback) {
    const isPlain = typeof chunk === 'string' && chunk.length <= LONGEST_PLAIN && typeof encoding !== 'string';
    if (writable || !isPlain) return upgrade().write.call(stream, chunk, encoding, callback);
    write(index, chunk);
    const done = typeof encoding === 'function' ? encoding : callback;
    if (typeof done === 'function') callBackLater(done);
    else batch = undefined;
    return true;
  }

  /** @type {() => any} */
  const upgrade = () => (writable ??= require('./writable').makeWritable(stream, plain, index));
  const missing = new Proxy(
    {},
    {
      get: (target, key, receiver) => (upgrade(), Reflect.get(receiver, key)),
      has: (target, key) => (upgrade(), key in stream),
      getPrototypeOf: upgrade,
    },
  );
  const plain = { __proto__: missing, write: writeText, isTTY: undefined, columns: undefined, rows: undefined };
  /** @type {any} */
  const stream = { __proto__: plain, fd: index + 1, _isStdio: true };

  redirect(index, (text) => {
    if (stream.write !== writeText) return void stream.write(text, ignore);
    // A pipe that has been shut down takes no more text, and the console hides the error.
    if (writable && stream._writableState.ended) return;
    if (writable && stream._writableState.corked) return void stream.write(text);
    batch = undefined;
    write(index, text);
  });
  return stream;
}

module.exports = { stdout: standardStream(0), stderr: standardStream(1) };
