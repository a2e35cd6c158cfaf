// http.Server.
const traits = require('native:traits');
const { validateInteger, validateObject } = require('../validators');
const { callable, refuseOptions } = require('./common');
const { Connection } = require('./connection');
const { IncomingMessage } = require('./incoming');
const { ServerResponse } = require('./response');
/** @type {any} */
const net = require('../net');

const REFUSED_OPTIONS = [
  'insecureHTTPParser',
  'httpValidation',
  'uniqueHeaders',
  'rejectNonStandardBodyWrites',
  'shouldUpgradeCallback',
  'optimizeEmptyRequests',
  'connectionsCheckingInterval',
];
const TIMEOUTS = { keepAliveTimeout: 5000, keepAliveTimeoutBuffer: 1000, headersTimeout: 60000, requestTimeout: 300000 };

class Server extends net.Server {
  /** @param {any} [options] @param {any} [listener] */
  constructor(options, listener) {
    if (typeof options === 'function') [options, listener] = [{}, options];
    validateObject((options ??= {}), 'options');
    refuseOptions('http.Server', options, REFUSED_OPTIONS);
    super({ allowHalfOpen: true, highWaterMark: options.highWaterMark });
    this._Request = options.IncomingMessage || IncomingMessage;
    this._Response = options.ServerResponse || ServerResponse;
    /** @type {Set<Connection>} */
    this._open = new Set();
    this.maxHeaderSize = options.maxHeaderSize || undefined;
    this.joinDuplicateHeaders = options.joinDuplicateHeaders;
    if (traits.HTTP_HOST_IS_REQUIRED) this.requireHostHeader = options.requireHostHeader ?? true;
    this.timeout = traits.HTTP_SERVER_TIMES_OUT ? 120000 : 0;
    for (const [name, usual] of Object.entries(TIMEOUTS)) {
      this[name] = traits.HTTP_SERVER_TAKES_TIMEOUTS ? (options[name] ?? usual) : usual;
      validateInteger(this[name], name, 0);
    }
    if (listener) this.on('request', listener);
    this.on('connection', (/** @type {any} */ socket) => {
      refuseOptions('http.Server', this, ['maxRequestsPerSocket', 'maxHeadersCount', 'httpAllowHalfOpen']);
      return new Connection(this, socket);
    });
  }

  /** @param {() => void} [callback] */
  close(callback) {
    if (traits.HTTP_KEEPS_ALIVE) this.closeIdleConnections();
    return super.close(callback);
  }

  closeAllConnections() {
    for (const { socket } of [...this._open]) socket.destroy();
  }

  closeIdleConnections() {
    for (const { socket, isIdle } of [...this._open]) if (isIdle) socket.destroy();
  }

  /** @type {(delay: number, callback?: () => void) => this} */
  setTimeout(delay, callback) {
    this.timeout = delay;
    return callback ? this.on('timeout', callback) : this;
  }
}

module.exports = { Server: callable(Server) };
