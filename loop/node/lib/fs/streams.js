// ReadStream and WriteStream. They are plain functions because programs call them on objects of their own.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { unsupported } = require('native:run');
const { Buffer } = require('../buffer');
const { derive } = require('../define');
const fs = require('../fs');
const { Readable, Writable, finished } = /** @type {any} */ (require('../stream'));
const { badRange, validateInteger } = require('../validators');
const { optionsOf, placeOf } = require('./arguments');

/** @typedef {any} FileStream */
/** @typedef {(error?: unknown) => void} Done */

/** Otherwise a stream opens, fails and closes by its own hand. */
const CONSTRUCTS = traits.FILE_STREAMS_CONSTRUCT;
const CHUNK = 64 * 1024;

/**
 * The streams with a read or write under way, and what each does afterwards if it was destroyed meanwhile.
 * @type {WeakMap<object, Done | undefined>}
 */
const busy = new WeakMap();

/**
 * Returns the options for the stream module.
 * @type {(stream: FileStream, path: any, given: unknown, flags: string) => Record<string, any>}
 */
function setUp(stream, path, given, flags) {
  const options = optionsOf(given, 'createReadStream or fs.createWriteStream', ['fs', 'flush']);
  const { fd = null, start, mode = 0o666, autoClose = true } = options;
  if (typeof fd === 'object' && fd) unsupported('a file stream over a FileHandle');
  if (fd === null) stream.path = path instanceof Uint8Array ? path : placeOf(path).name;
  if (start !== undefined) validateInteger(start, 'start', 0);
  Object.assign(stream, { fd, flags: options.flags ?? flags, mode, start, pos: start });
  if (CONSTRUCTS) return { ...options, autoDestroy: autoClose };
  stream.autoClose = autoClose;
  Object.defineProperty(stream, 'closed', { value: false, writable: true, enumerable: true, configurable: true });
  const autoDestroy = Boolean(traits.FILE_WRITER_DESTROYS_ITSELF && stream instanceof WriteStream && autoClose);
  return { emitClose: false, autoDestroy, ...options };
}

/** @type {(stream: FileStream, error: unknown) => void} */
function fail(stream, error) {
  if (CONSTRUCTS && stream.autoClose) return void stream.destroy(error);
  if (stream.autoClose) stream.destroy();
  stream.emit('error', error);
}

/** @type {(stream: FileStream, done: Done) => void} */
function open(stream, done) {
  fs.open(stream.path, stream.flags, stream.mode, (/** @type {unknown} */ error, /** @type {number} */ fd) => {
    if (error) return done(error);
    stream.fd = fd;
    done();
    stream.emit('open', stream.fd);
    stream.emit('ready');
    if (!CONSTRUCTS && stream instanceof ReadStream) /** @type {FileStream} */ (stream).read();
  });
}

/** @type {(stream: FileStream, error: unknown, done: Done) => void} */
function close(stream, error, done) {
  if (stream.fd === null) return done(error);
  fs.close(stream.fd, (/** @type {unknown} */ closeError) => {
    done(closeError || error);
    if (CONSTRUCTS) return;
    stream.closed = true;
    if (!closeError && !error && !(stream._writableState ?? stream._readableState).emitClose) stream.emit('close');
  });
  stream.fd = null;
}

/**
 * Runs `action` now, or when the file is open.
 * @type {(stream: FileStream, action: () => void) => void}
 */
function whenOpen(stream, action) {
  if (CONSTRUCTS || typeof stream.fd === 'number') action();
  else stream.once('open', action);
}

/** @type {(stream: FileStream, name: string, args: unknown[], done: (error: unknown, count: number) => void) => void} */
function transfer(stream, name, args, done) {
  if (traits.FILE_STREAMS_AWAIT_IO) busy.set(stream, undefined);
  fs[name](stream.fd, ...args, stream.pos, (/** @type {unknown} */ error, /** @type {number} */ count) => {
    const resume = busy.get(stream);
    busy.delete(stream);
    if (stream.pos !== undefined) stream.pos += count;
    if (!resume || name === 'write') done(error, count);
    resume?.(error);
  });
}

/** @type {ThisType<FileStream> & Record<string, unknown>} */
const SHARED = {
  /** @type {(error: unknown, done: Done) => void} */
  _destroy(error, done) {
    if (busy.has(this)) busy.set(this, (lateError) => close(this, error || lateError, done));
    else whenOpen(this, () => close(this, error, done));
  },
  get pending() {
    return this.fd === null;
  },
};

/** @type {ThisType<FileStream> & Record<string, unknown>} */
const CONSTRUCTING = {
  /** @param {Done} done */
  _construct(done) {
    if (typeof this.fd === 'number') done();
    else open(this, done);
  },
  get autoClose() {
    return (this._writableState ?? this._readableState).autoDestroy;
  },
  set autoClose(value) {
    (this._writableState ?? this._readableState).autoDestroy = value;
  },
};

/** @type {(stream: FileStream) => void} */
function openByHand(stream) {
  if (!CONSTRUCTS && stream.fd === null) open(stream, (error) => error && fail(stream, error));
}

/** @type {(this: FileStream, path: unknown, given?: unknown) => FileStream} */
const ReadStream = function (path, given) {
  if (!(this instanceof ReadStream)) return Reflect.construct(ReadStream, [path, given]);
  const stream = /** @type {FileStream} */ (this);
  const options = setUp(stream, path, given, 'r');
  const { start, end = Infinity, highWaterMark = CHUNK } = options;
  if (end !== Infinity) validateInteger(end, 'end', 0);
  if (start > end) throw badRange('start', `<= "end" (here: ${end})`, start);
  Object.assign(stream, { end, bytesRead: 0 });
  Readable.call(stream, { ...options, highWaterMark });
  openByHand(stream);
  if (!CONSTRUCTS) stream.on('end', () => stream.autoClose && stream.destroy());
};

/** @type {ThisType<FileStream> & Record<string, unknown>} */
const READING = {
  /** @param {number} wanted */
  _read(wanted) {
    whenOpen(this, () => {
      if (this.destroyed) return;
      const size = Math.min(wanted, this.end - (this.pos ?? this.bytesRead) + 1);
      if (size <= 0) return void this.push(null);
      const bytes = Buffer.alloc(size);
      transfer(this, 'read', [bytes, 0, size], (error, count) => {
        if (error) return fail(this, error);
        this.bytesRead += count;
        this.push(count === 0 ? null : count < size ? Buffer.from(bytes.subarray(0, count)) : bytes);
      });
    });
  },
  /** @param {Done} [done] */
  close(done) {
    if (!traits.FILE_READER_CLOSE_AWAITS_FINISH) return void this.destroy(null, done);
    if (typeof done === 'function') finished(this, done);
    this.destroy();
  },
};

/** @type {(this: FileStream, path: unknown, given?: unknown) => FileStream} */
const WriteStream = function (path, given) {
  if (!(this instanceof WriteStream)) return Reflect.construct(WriteStream, [path, given]);
  const stream = /** @type {FileStream} */ (this);
  const options = setUp(stream, path, given, 'w');
  stream.bytesWritten = 0;
  Writable.call(stream, { ...options, decodeStrings: true });
  if (options.encoding) stream.setDefaultEncoding(options.encoding);
  openByHand(stream);
};

const tooLate = () =>
  require('../errors').codedError(Error, 'ERR_STREAM_DESTROYED', 'Cannot call write after a stream was destroyed');

/** @type {(stream: FileStream, bytes: Uint8Array, done: Done) => void} */
function send(stream, bytes, done) {
  whenOpen(stream, () => {
    if (stream.destroyed && traits.FILE_STREAMS_AWAIT_IO) return done(tooLate());
    transfer(stream, 'write', [bytes, 0, bytes.length], (error, count) => {
      if (error && !traits.FILE_WRITER_DESTROYS_ITSELF && stream.autoClose) stream.destroy();
      if (error) return done(error);
      if (stream.destroyed && traits.DESTROYED_FILE_WRITE_FAILS) return done(tooLate());
      stream.bytesWritten += count;
      done();
    });
  });
}

/** @type {ThisType<FileStream> & Record<string, unknown>} */
const WRITING = {
  /** @type {(bytes: Uint8Array, encoding: string, done: Done) => void} */
  _write(bytes, encoding, done) {
    send(this, bytes, done);
  },
  /** @type {(writes: { chunk: Uint8Array }[], done: Done) => void} */
  _writev(writes, done) {
    send(this, Buffer.concat(writes.map(({ chunk }) => chunk)), done);
  },
  /** @param {Done} [done] */
  close(done) {
    if (done && this.closed) return nextTick(done);
    if (done) this.on('close', done);
    if (!this.autoClose) this.on('finish', this.destroy);
    this.end();
  },
  destroySoon: Writable.prototype.end,
};

/** @type {ThisType<FileStream> & Record<string, unknown>} */
const CLOSING_BY_HAND = {
  /** @param {Done} done */
  _final(done) {
    const finish = () => {
      if (this.autoClose && !traits.FILE_WRITER_DESTROYS_ITSELF) this.destroy();
      done();
    };
    if (traits.FILE_STREAMS_AWAIT_IO) whenOpen(this, finish);
    else finish();
  },
};

derive(ReadStream, Readable, SHARED, READING, CONSTRUCTS ? CONSTRUCTING : {});
derive(WriteStream, Writable, SHARED, WRITING, CONSTRUCTS ? CONSTRUCTING : CLOSING_BY_HAND);

module.exports = { ReadStream, WriteStream };
