// http.ClientRequest.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { Buffer } = /** @type {any} */ (require('../buffer'));
const { validateAbortSignal, validateNumber, validateString } = require('../validators');
const { connectOnce } = require('./agent');
const { announceClose, flush, withSocket } = require('./backlog');
const { connectionReset, refuseOptions, warmUp } = require('./common');
const { Exchange } = require('./exchange');
const { pairsOf, storeHead, validateHeaderName } = require('./head');
const { destroySocket } = require('./incoming');
const { OutgoingMessage } = require('./outgoing');
const { hostHeader, readArguments, resolveTarget } = require('./target');

const USUALLY_EMPTY = ['GET', 'HEAD', 'DELETE', 'OPTIONS', 'TRACE', 'CONNECT'];

class ClientRequest extends OutgoingMessage {
  /** @param {any[]} args */
  constructor(...args) {
    super();
    const [options, callback] = readArguments(args);
    refuseOptions('http.request', options, ['insecureHTTPParser', 'httpValidation', 'uniqueHeaders']);
    if (options.setDefaultHeaders === false) require('native:run').unsupported('http.request with setDefaultHeaders');
    const { signal, ...target } = resolveTarget(options, options._defaultAgent ?? require('../http').globalAgent);
    const { agent, host, protocol, timeout, socketPath, maxHeaderSize, joinDuplicateHeaders } = target;
    if (timeout !== undefined) validateNumber(timeout, 'timeout', 0);
    Object.assign(this, { agent, host, protocol, timeout, socketPath, maxHeaderSize, joinDuplicateHeaders });
    Object.defineProperty(this, 'path', { value: target.path || '/', writable: true, enumerable: true });
    this.method = methodOf(target);
    this.useChunkedEncodingByDefault = !USUALLY_EMPTY.includes(this.method);
    this.shouldKeepAlive = Boolean(agent && (agent.keepAlive || Number.isFinite(agent.maxSockets)));
    /** @type {any} */
    this.res = null;
    /** @type {boolean | number | undefined} */
    this.aborted = traits.HTTP_ABORTED_IS_TIME ? undefined : false;
    if (traits.HTTP_AGENT_TIMES_OUT) this.reusedSocket = false;
    this._ended = false;
    this._watchesTimeout = timeout !== undefined || Boolean(agent?.options?.timeout);
    if (signal && traits.HTTP_OUTGOING_DESTROYS) followSignal(this, signal);
    if (callback) this.once('response', callback);
    warmUp('send');
    setFirstHeaders(this, target);
    if (agent) agent.addRequest(this, target);
    else connectOnce(target.createConnection, { ...target, path: socketPath }, (error, made) => this.onSocket(made, error));
  }

  _implicitHeader(pairs = [...this._fields.values()]) {
    storeHead(this, `${this.method} ${this.path} HTTP/1.1`, pairs);
  }

  /** @type {(socket: any, error?: Error | null) => void} */
  onSocket(socket, error) {
    nextTick(() => {
      if (error || this.destroyed || this.aborted) return giveUp(this, socket, error);
      this._exchange = new Exchange(this, socket);
      if (!traits.HTTP_OUTGOING_DESTROYS) flush(this);
      this.emit('socket', socket);
      if (traits.HTTP_OUTGOING_DESTROYS) flush(this);
    });
  }

  abort() {
    if (!this.aborted) nextTick(() => this.emit('abort'));
    this.aborted = traits.HTTP_ABORTED_IS_TIME ? Date.now() : true;
    if (traits.HTTP_OUTGOING_DESTROYS) return void this.destroy();
    this.res?._dump();
    this.socket?.destroy();
  }

  /** @param {Error} [error] */
  destroy(error) {
    if (!traits.HTTP_OUTGOING_DESTROYS) return super.destroy(error);
    if (this.destroyed) return this;
    this.destroyed = true;
    this.res?._dump();
    if (traits.HTTP_DONE_REQUEST_SPARES_SOCKET && this.writableFinished && this.res?.complete) return this;
    this._cause = error;
    this.socket?.destroy(error);
    return this;
  }

  /** @type {(delay: number, callback?: () => void) => this} */
  setTimeout(delay, callback) {
    if (this._ended) return this;
    validateNumber(delay, 'msecs', 0);
    this._watchesTimeout = true;
    if (callback) this.once('timeout', callback);
    withSocket(this, (socket) => {
      if (socket.connecting) socket.once('connect', () => socket.setTimeout(delay));
      else socket.setTimeout(delay);
    });
    return this;
  }

  /** @param {() => void} [callback] */
  clearTimeout(callback) {
    this.setTimeout(0, callback);
  }

  /** @param {boolean} [enable] */
  setNoDelay(enable) {
    withSocket(this, (socket) => socket.setNoDelay(enable));
  }

  /** @type {(enable?: boolean, delay?: number) => void} */
  setSocketKeepAlive(enable, delay) {
    withSocket(this, (socket) => socket.setKeepAlive(enable, delay));
  }
}

/** @param {{ method?: string }} target */
function methodOf({ method }) {
  validateString(method ?? '', 'options.method');
  if (method) validateHeaderName(method, 'Method');
  return (method || 'GET').toUpperCase();
}

/** @type {(request: ClientRequest, target: any) => void} */
function setFirstHeaders(request, target) {
  const { headers, auth, setHost = true } = target;
  if (Array.isArray(headers)) return request._implicitHeader(pairsOf(headers));
  for (const [name, value] of pairsOf(headers)) request.setHeader(name, value);
  if (setHost && !request.getHeader('host')) request.setHeader('Host', hostHeader(target));
  if (auth && !request.getHeader('authorization')) {
    request.setHeader('Authorization', `Basic ${Buffer.from(auth).toString('base64')}`);
  }
  if (request.getHeader('expect')) request._implicitHeader();
}

/** @type {(request: ClientRequest, signal: any) => void} */
function followSignal(request, signal) {
  validateAbortSignal(signal, 'signal');
  const abort = () => request.destroy(require('../errors').abortError(signal));
  if (signal.aborted) return void abort();
  signal.addEventListener('abort', abort);
  request.once('close', () => signal.removeEventListener('abort', abort));
}

/** Ends a request that will never use a socket. @type {(request: ClientRequest, socket: any, error?: Error | null) => void} */
function giveUp(request, socket, error) {
  const conclude = (/** @type {Error | null | undefined} */ cause) => {
    if (cause || !request.aborted) request.emit('error', cause || connectionReset('socket hang up'));
    if (traits.HTTP_OUTGOING_DESTROYS) announceClose(request);
  };
  if (traits.HTTP_OUTGOING_DESTROYS) request.destroyed = true;
  if (socket && request.agent && !socket.destroyed) socket.emit('free');
  else if (socket) return destroySocket(socket, request._cause, conclude);
  conclude(error || request._cause);
}

module.exports = { ClientRequest };
