// net.Server.
const { nextTick } = require('native:process');
const traits = require('native:traits');
const { derive } = require('../define');
const EventEmitter = require('../events');
const { badType, validateAbortSignal, validateNumber } = require('../validators');
const { isIP } = require('./address');
const { normalizeArgs, refuseOptions, toPort, validateKeepAliveDelay } = require('./arguments');
const { ServerHandle } = require('./handles');
const network = require('./network');
const Socket = require('./socket');

const errors = () => require('./errors');

const USUAL_BACKLOG = 511;
const LARGEST_BACKLOG = 4096;

/** @param {Record<string, any>} options */
function readOptions(options) {
  refuseOptions('net.Server', options, ['blockList']);
  validateKeepAliveDelay(options);
  const { allowHalfOpen, pauseOnConnect, noDelay, keepAlive, keepAliveInitialDelay, highWaterMark = -1 } = options;
  const settings = { allowHalfOpen: allowHalfOpen || false, pauseOnConnect: Boolean(pauseOnConnect) };
  if (traits.NET_TAKES_TCP_OPTIONS) {
    const seconds = Math.max(0, Math.trunc(keepAliveInitialDelay / 1000) || 0);
    Object.assign(settings, { noDelay: !!noDelay, keepAlive: !!keepAlive, keepAliveInitialDelay: seconds });
  }
  if (!traits.NET_SERVER_HAS_HIGH_WATER_MARK) return settings;
  validateNumber(highWaterMark, 'options.highWaterMark');
  return { ...settings, highWaterMark: highWaterMark < 0 ? require('../stream').getDefaultHighWaterMark() : highWaterMark };
}

/**
 * @this {any}
 * @param {any} [options]
 * @param {unknown} [listener]
 * @returns {any}
 */
function Server(options, listener) {
  if (!(this instanceof Server)) return Reflect.construct(Server, [options, listener]);
  const server = /** @type {any} */ (this);
  Reflect.apply(EventEmitter, server, []);
  if (typeof options === 'function') [options, listener] = [{}, options];
  if (typeof (options ?? {}) !== 'object') throw badType('options', 'Object', options);
  if (typeof listener === 'function') server.on('connection', listener);
  Object.assign(server, { _connections: 0, _handle: null, _unref: false, _listeningId: 1 }, readOptions(options ?? {}));
}

/** @type {(server: any, handle: import('./handles').StreamHandle) => void} */
function drop(server, handle) {
  const { localName: local, remoteName: remote } = handle;
  const names = Object.assign(Object.create(null), {
    localAddress: local?.address,
    localPort: local?.port,
    localFamily: local?.family,
    remoteAddress: remote?.address,
    remotePort: remote?.port,
    remoteFamily: remote?.family,
  });
  if (traits.NET_EMITS_DROP) server.emit('drop', names);
  handle.close();
}

/** @type {(server: any, handle: import('./handles').StreamHandle) => void} */
function welcome(server, handle) {
  const most = traits.NET_ZERO_CONNECTIONS_IS_A_LIMIT ? server.maxConnections : server.maxConnections || null;
  if (server._connections >= (most ?? Infinity)) return drop(server, handle);
  const socket = new Socket({
    handle,
    allowHalfOpen: server.allowHalfOpen,
    pauseOnCreate: server.pauseOnConnect,
    noDelay: server.noDelay,
    highWaterMark: server.highWaterMark,
    readable: true,
    writable: true,
  });
  server._connections++;
  socket.server = socket._server = server;
  server.emit('connection', socket);
}

/** @typedef {{ port: number, backlog: number, ipv6Only: boolean }} Binding */

/** @type {(server: any, address: string, binding: Binding) => void} */
function open(server, address, { port, backlog, ipv6Only }) {
  if (!server._handle) {
    const listener = network.listen(address, port, backlog, ipv6Only);
    if (typeof listener === 'string') {
      const error = errors().listenError(listener, { address, port });
      require('native:loop').closeHandle(() => {});
      return nextTick(() => server.emit('error', error));
    }
    server._handle = new ServerHandle(listener, isIP(address), (handle) => welcome(server, handle));
    server._handle.setRef(!server._unref);
  }
  nextTick(() => server._handle && server.emit('listening'));
}

/** @type {(server: any, host: string, binding: Binding) => void} */
function lookUpAndOpen(server, host, binding) {
  const id = server._listeningId;
  require('../dns').lookup(host, (/** @type {unknown} */ error, /** @type {string} */ address) => {
    if (traits.NET_CLOSE_CANCELS_LISTEN && id !== server._listeningId) return;
    if (error) server.emit('error', error);
    else open(server, address, binding);
  });
}

/** @type {(server: any, signal: any) => void} */
function closeOnAbort(server, signal) {
  validateAbortSignal(signal, 'options.signal');
  const close = () => server.close();
  if (signal.aborted) return nextTick(close);
  signal.addEventListener('abort', close);
  server.once('close', () => signal.removeEventListener('abort', close));
}

/** @type {(args: any[], options: Record<string, any>) => Binding} */
function readBinding(args, options) {
  const wantsAnyPort = args.length === 0 || typeof args[0] === 'function' || ('port' in options && options.port == null);
  const port = wantsAnyPort ? 0 : options.port;
  if (typeof port !== 'number' && typeof port !== 'string') throw errors().badListenOptions(options);
  const backlog = options.backlog || args.slice(1, 3).map(Number).find((number) => number > 0) || USUAL_BACKLOG;
  return {
    port: toPort(port, 'options.port'),
    backlog: Math.min(backlog, LARGEST_BACKLOG),
    ipv6Only: Boolean(traits.NET_LISTEN_ASKS_FOR_PORT) && options.ipv6Only === true,
  };
}

/** @type {(server: any, isRefed: boolean) => unknown} */
function setRef(server, isRefed) {
  server._unref = !isRefed;
  server._handle?.setRef(isRefed);
  return server;
}

/** @type {Record<string | symbol, any> & ThisType<any>} */
const members = {
  /** @param {any[]} args */
  listen(...args) {
    const [options, callback] = normalizeArgs(args);
    if (this._handle) throw errors().stateError('ERR_SERVER_ALREADY_LISTEN');
    refuseOptions('net.Server.listen', options, ['path', 'fd', 'handle', '_handle', 'reusePort']);
    if (callback) this.once('listening', callback);
    this._listeningId++;
    if (traits.NET_TAKES_SIGNAL && options.signal !== undefined) closeOnAbort(this, options.signal);
    const binding = readBinding(args, options);
    if (options.host) lookUpAndOpen(this, options.host, binding);
    else open(this, '::', binding);
    return this;
  },

  get listening() {
    return Boolean(this._handle);
  },

  address() {
    return this._handle ? { ...this._handle.localName } : null;
  },

  /** @param {() => void} callback */
  getConnections(callback) {
    nextTick(callback, null, this._connections);
    return this;
  },

  /** @param {unknown} callback */
  close(callback) {
    this._listeningId++;
    if (typeof callback === 'function') {
      this.once('close', this._handle ? callback : () => callback(errors().stateError('ERR_SERVER_NOT_RUNNING')));
    }
    this._handle?.close();
    this._handle = null;
    this._emitCloseIfDrained();
    return this;
  },

  _emitCloseIfDrained() {
    if (!this._handle && !this._connections) nextTick(() => this.emit('close'));
  },

  ref() {
    return setRef(this, true);
  },

  unref() {
    return setRef(this, false);
  },

  /** @type {(error: unknown, event: string, socket: any) => void} */
  [Symbol.for('nodejs.rejection')](error, event, socket) {
    if (event === 'connection') socket.destroy(error);
    else this.emit('error', error);
  },
};

const { asyncDispose } = /** @type {any} */ (Symbol);
if (asyncDispose) {
  members[asyncDispose] = async function () {
    if (!this._handle) return;
    await new Promise((resolve, reject) => this.close((/** @type {unknown} */ e) => (e ? reject(e) : resolve(undefined))));
  };
}

module.exports = derive(Server, EventEmitter, members);
