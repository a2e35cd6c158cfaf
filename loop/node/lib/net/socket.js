// net.Socket: a Duplex over a StreamHandle.
const { nextTick } = require('native:process');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { derive } = require('../define');
const { Duplex } = require('../stream');
const { clearTimeout, setTimeout } = require('../timers');
const { checkedDuration } = require('../timers/duration');
const { badValue, validateCallback } = require('../validators');
const { normalizeArgs, refuseOptions, validateKeepAliveDelay } = require('./arguments');
const { Dialer } = require('./connect');
const { StreamHandle } = require('./handles');
const { send, writeAfterEnd } = require('./sending');

/** @import { Callback, Entry } from './sending' */

const errors = () => require('./errors');

let isCold = true;


/** @param {Record<string, any>} options */
function validateOptions(options) {
  refuseOptions('net.Socket', options, ['fd', 'onread', 'blockList', 'typeOfService']);
  if (options.handle && !(options.handle instanceof StreamHandle)) unsupported('net.Socket with handle');
  for (const name of traits.NET_TAKES_TCP_OPTIONS ? ['objectMode', 'readableObjectMode', 'writableObjectMode'] : []) {
    if (options[name]) throw badValue(`options.${name}`, options[name], 'is not supported');
  }
  validateKeepAliveDelay(options);
}

/** @param {Record<string, any>} options */
function streamOptions(options) {
  const { readable = false, writable = false } = options;
  return {
    ...options,
    ...(traits.NET_SOCKET_STARTS_SHUT && { readable, writable }),
    allowHalfOpen: !traits.NET_STREAM_ENDS_SOCKET || Boolean(options.allowHalfOpen),
    autoDestroy: Boolean(traits.NET_STREAM_ENDS_SOCKET),
    emitClose: false,
    decodeStrings: false,
  };
}

/**
 * @this {any}
 * @param {any} [given]
 * @returns {any}
 */
function Socket(given) {
  if (!(this instanceof Socket)) return Reflect.construct(Socket, [given]);
  const options = typeof given === 'number' ? { fd: given } : { ...given };
  validateOptions(options);
  const socket = Object.assign(/** @type {any} */ (this), {
    connecting: false,
    _hadError: false,
    _handle: null,
    _host: null,
    _idleTimer: null,
    _queuedSize: 0,
    _pendingData: null,
    _noDelay: traits.NET_TAKES_TCP_OPTIONS && Boolean(options.noDelay),
    server: null,
    _server: null,
  });
  Duplex.call(socket, streamOptions(options));
  socket.allowHalfOpen = Boolean(options.allowHalfOpen);
  socket.on('end', onEnd);
  if (!options.handle) return;
  attach(socket, options.handle);
  if (options.pauseOnCreate) socket._readableState.flowing = false;
  else socket.read(0);
}

/** @type {(socket: any, handle: StreamHandle) => void} */
function attach(socket, handle) {
  // Node compiles its socket code as the first connection goes through it.
  if (isCold) require('native:run').spend(0, 0, 10);
  isCold = false;
  socket._undestroy();
  socket._handle = socket._lastHandle = handle;
  socket._isReading = false;
  handle.setNoDelay(socket._noDelay);
  handle.onRead = (result) => onRead(socket, result);
}

/** @type {(socket: any, result: Uint8Array | string | null) => void} */
function onRead(socket, result) {
  socket._unrefTimer();
  if (typeof result === 'string') {
    socket.destroy(errors().systemError(result, 'read'));
  } else if (result === null) {
    if (socket._readableState.endEmitted) return;
    socket.push(null);
    socket.read(0);
  } else if (!socket.push(result)) {
    socket._isReading = false;
    socket._handle?.setReading(false);
  }
}

/** @this {any} */
function onEnd() {
  if (!this.allowHalfOpen) this.write = writeAfterEnd;
  if (traits.NET_STREAM_ENDS_SOCKET) return;
  if (!this.allowHalfOpen && this.writable) {
    this.end();
    if (!traits.NET_END_DESTROYS_AT_ONCE) return;
  }
  if (!this.destroyed && !this.writable && !this.writableLength) this.destroy();
}

/** @type {(socket: any, isRefed: boolean) => unknown} */
function setRef(socket, isRefed) {
  if (socket._handle) socket._handle.setRef(isRefed);
  else socket.once('connect', () => setRef(socket, isRefed));
  return socket;
}

/** @type {Record<string, any> & ThisType<any>} */
const lifecycle = {
  /** @param {any[]} args */
  connect(...args) {
    const [options, callback] = normalizeArgs(args);
    refuseOptions('net.connect', options, ['path']);
    if (traits.NET_STREAM_ENDS_SOCKET && options.port === undefined) throw errors().missingPort();
    if (this.write === writeAfterEnd) delete this.write;
    if (this.destroyed) this._peername = null;
    if (!this._handle) attach(this, new StreamHandle());
    if (callback) this.once('connect', callback);
    this._unrefTimer();
    this.connecting = true;
    if (!traits.NET_STREAM_ENDS_SOCKET) this.writable = true;
    new Dialer(this, options).start();
    return this;
  },

  _renewHandle() {
    this._handle.close();
    attach(this, new StreamHandle());
  },

  _connected() {
    this.connecting = false;
    if (traits.NET_SOCKET_STARTS_SHUT) {
      this.readable = true;
      if (!this._writableState.ended) this.writable = true;
    }
    this._unrefTimer();
    this.emit('connect');
    this.emit('ready');
    if (!this.isPaused()) this.read(0);
  },

  /** @param {Callback} callback */
  _final(callback) {
    if (traits.NET_END_NEEDS_NO_CONNECTION ? this.connecting : this.pending) {
      return this.once('connect', () => this._final(callback));
    }
    const done = () => {
      callback();
      if (traits.NET_STREAM_ENDS_SOCKET || this.destroyed) return;
      const { ended, endEmitted } = this._readableState;
      if (!this.readable || (traits.NET_END_DESTROYS_AT_ONCE ? ended : endEmitted)) this.destroy();
    };
    if (!this._handle?.shutdown(done)) done();
  },

  /** @param {unknown[]} args */
  end(...args) {
    Duplex.prototype.end.apply(this, args);
    return this;
  },

  destroySoon() {
    if (this.writable) this.end();
    if (this._writableState.finished) this.destroy();
    else this.once('finish', this.destroy);
  },

  resetAndDestroy() {
    const reset = () => {
      if (this._handle?.isShuttingDown) unsupported('net.Socket.resetAndDestroy while the socket is shutting down');
      this.resetAndClosing = true;
      this.destroy();
    };
    if (!this._handle) this.destroy(errors().stateError('ERR_SOCKET_CLOSED'));
    else if (this.connecting) this.once('connect', reset);
    else reset();
    return this;
  },

  /** @type {(error: Error | null, callback: Callback) => void} */
  _destroy(error, callback) {
    const { _handle: handle, _server: server } = this;
    this.connecting = false;
    if (traits.NET_SOCKET_STARTS_SHUT) this.readable = this.writable = false;
    clearTimeout(this._idleTimer);
    this._idleTimer = this._handle = null;
    handle?.close(() => this.emit('close', Boolean(error)), this.resetAndClosing);
    this.resetAndClosing &&= false;
    callback(error);
    if (!handle && traits.NET_UNUSED_SOCKET_CLOSES) nextTick(() => this.emit('close'));
    if (!server) return;
    server._connections--;
    server._emitCloseIfDrained?.();
  },
};

/** @type {Record<string, any> & ThisType<any>} */
const traffic = {
  _read() {
    if (this.pending) {
      this.once('connect', () => this._read());
    } else if (!this._isReading) {
      this._isReading = true;
      this._handle.setReading(true);
    }
  },

  /** @type {(chunk: unknown, encoding: string, callback: Callback) => void} */
  _write(chunk, encoding, callback) {
    send(this, [{ chunk, encoding }], callback);
  },

  /** @type {(entries: Entry[], callback: Callback) => void} */
  _writev(entries, callback) {
    send(this, entries, callback);
  },

  pause: Duplex.prototype.pause,
  resume: Duplex.prototype.resume,
  read: Duplex.prototype.read,

  /** @type {(duration: number, callback?: () => void) => unknown} */
  setTimeout(duration, callback) {
    if (this.destroyed && traits.NET_UNUSED_SOCKET_CLOSES) return this;
    this.timeout = duration;
    const delay = checkedDuration(duration);
    clearTimeout(this._idleTimer);
    this._idleTimer = delay ? setTimeout(() => this._onTimeout(), delay).unref() : null;
    if (callback === undefined) return this;
    validateCallback(callback);
    return duration ? this.once('timeout', callback) : this.removeListener('timeout', callback);
  },

  _unrefTimer() {
    this._idleTimer?.refresh();
  },

  /** A long write that has made progress counts as activity. */
  _onTimeout() {
    const left = this._handle?.writeQueueSize;
    if (!this._queuedSize || !this._handle || left === this._queuedSize) return this.emit('timeout');
    this._queuedSize = left;
    this._unrefTimer();
  },

  setNoDelay(noDelay = true) {
    this._noDelay = Boolean(noDelay);
    this._handle?.setNoDelay(this._noDelay);
    return this;
  },

  /** Probes of a peer on loopback are always answered, so they have no effect. */
  setKeepAlive() {
    return this;
  },

  ref() {
    return setRef(this, true);
  },

  unref() {
    return setRef(this, false);
  },
};

module.exports = derive(Socket, Duplex, lifecycle, traffic, require('./facts'));
