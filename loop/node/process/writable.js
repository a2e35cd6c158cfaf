// The rest of process.stdout and process.stderr, which are the writing ends of pipes.
const traits = require('native:traits');
const { write } = require('native:console');
const { nextTick } = require('native:process');
const { unsupported } = require('native:run');
const { apply } = require('native:surface');
const { Duplex } = /** @type {any} */ (require('../lib/stream'));
const { StringDecoder } = require('../lib/string_decoder');

/**
 * Puts Duplex behind `plain`, the prototype of `stream`, and returns its prototype.
 * @type {(stream: any, plain: object, index: 0 | 1) => object}
 */
function makeWritable(stream, plain, index) {
  const decoder = new StringDecoder();
  Object.setPrototypeOf(plain, Duplex.prototype);
  Duplex.call(stream, { readable: false, emitClose: false, autoDestroy: traits.STDIO_DESTROYS_ITSELF > 0 });
  Object.assign(plain, {
    /** @type {(bytes: Uint8Array, encoding: string, done: () => void) => void} */
    _write(bytes, encoding, done) {
      write(index, decoder.write(bytes));
      done();
    },
    /** @param {() => void} done */
    _final(done) {
      require('native:loop').defer(() => {
        done();
        if (!traits.STDIO_DESTROYS_ITSELF) stream.destroy();
      });
    },
    /** @type {(error: unknown, done: (error: unknown) => void) => void} */
    _destroy(error, done) {
      if (!stream._writableState.ended) unsupported('destroying a standard stream');
      done(error);
      nextTick(() => stream.emit('close'));
    },
  });
  apply(stream, index === 0 ? 'process.stdout' : 'process.stderr');
  return Duplex.prototype;
}

module.exports = { makeWritable };
