// The rest of process.stdout and process.stderr, which are pipes.
const { write } = require('native:console');
const { unsupported } = require('native:run');
const { Writable } = require('../lib/stream');
const { StringDecoder } = require('../lib/string_decoder');

const SOCKET_METHODS = ['address', 'pause', 'read', 'ref', 'resume', 'setEncoding', 'setNoDelay', 'setTimeout', 'unref'];

/** @type {(stream: object, key: string) => void} */
function refuse(stream, key) {
  Object.defineProperty(stream, key, { get: () => unsupported(`${key} of a standard stream`), configurable: true });
}

/**
 * Puts Writable behind `plain`, the prototype of `stream`, and returns its prototype.
 * @type {(stream: any, plain: object, index: 0 | 1) => object}
 */
function makeWritable(stream, plain, index) {
  const decoder = new StringDecoder();
  Object.setPrototypeOf(plain, Writable.prototype);
  Writable.call(stream, {
    /** @type {(bytes: Uint8Array, encoding: string, done: () => void) => void} */
    write(bytes, encoding, done) {
      write(index, decoder.write(bytes));
      done();
    },
    final: (/** @type {() => void} */ done) => require('native:loop').defer(done),
  });
  refuse(plain, 'bytesWritten');
  for (const name of SOCKET_METHODS) Object.assign(plain, { [name]: () => unsupported(`${name} of a standard stream`) });
  return Writable.prototype;
}

/**
 * The console's text for a stream that is corked or has ended.
 * @type {(stream: any, text: string) => void}
 */
function log(stream, text) {
  if (!stream.writable) unsupported('the console after the end of its stream');
  stream.write(text);
}

module.exports = { log, makeWritable };
