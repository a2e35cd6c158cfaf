// The server's answer to one request.
const traits = require('native:traits');
const { announceClose, flush, sendRaw } = require('./backlog');
const { failure, headersSent } = require('./common');
const { STATUS_CODES, statusForbidsBody } = require('./constants');
const { listHas } = require('./fields');
const { pairsOf, storeHead, validateText } = require('./head');
const { OutgoingMessage } = require('./outgoing');

/** @param {any} response */
function closeResponse(response) {
  if (traits.HTTP_WRITES_ARE_CHECKED && response._closed) return;
  if (traits.HTTP_WRITES_ARE_CHECKED) response.destroyed = true;
  announceClose(response);
}

/** @this {any} the socket */
function onSocketClose() {
  if (this._httpMessage) closeResponse(this._httpMessage);
}

/** @type {(response: ServerResponse, status: number, callback?: () => void) => void} */
function sendInterim(response, status, callback) {
  sendRaw(response, { data: `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, callback });
}

/** The headers of writeHead() join those set before, if there are any. @type {(response: any, headers: any) => any[]} */
function allHeaders(response, headers) {
  const pairs = pairsOf(headers);
  if (response._fields.size === 0) return pairs;
  for (const [name, value] of pairs) if (name) response.setHeader(name, value);
  return [...response._fields.values()];
}

class ServerResponse extends OutgoingMessage {
  /** @param {any} request */
  constructor(request) {
    super();
    if (traits.HTTP_ABORT_IS_ERROR) this.req = request;
    this._hasBody = request.method !== 'HEAD';
    this.sendDate = true;
    this._owesContinue = false;
    if (request.httpVersion !== '1.0') return;
    this.useChunkedEncodingByDefault = listHas(request.headers.te, 'chunked');
    this.shouldKeepAlive = false;
  }

  /** @param {any} socket */
  assignSocket(socket) {
    socket._httpMessage = this;
    socket.on('close', onSocketClose);
    this.socket = socket;
    this.emit('socket', socket);
    flush(this);
  }

  /** @param {any} socket */
  detachSocket(socket) {
    socket.removeListener('close', onSocketClose);
    socket._httpMessage = this.socket = null;
  }

  /** @param {() => void} [callback] */
  writeContinue(callback) {
    sendInterim(this, 100, callback);
    this._owesContinue = false;
  }

  /** @param {() => void} [callback] */
  writeProcessing(callback) {
    sendInterim(this, 102, callback);
  }

  /** @type {(status: number, reason?: any, headers?: any) => this} */
  writeHead(status, reason, headers) {
    if (this._header && traits.HTTP_HEAD_IS_WRITTEN_ONCE) throw headersSent('write');
    const code = status | 0;
    if (code < 100 || code > 999) {
      throw failure(RangeError, 'ERR_HTTP_INVALID_STATUS_CODE', `Invalid status code: ${status}`);
    }
    const hasReason = typeof reason === 'string';
    /** @type {any} */
    const statusMessage = hasReason ? reason : this.statusMessage || STATUS_CODES[code] || 'unknown';
    Object.assign(this, { statusCode: code, statusMessage });
    const pairs = allHeaders(this, hasReason ? headers : (headers ?? reason));
    if (this._header && this._fields.size) throw headersSent('render');
    validateText(statusMessage, 'statusMessage');
    if (statusForbidsBody(code)) this._hasBody = false;
    if (this._owesContinue) this.shouldKeepAlive = false;
    storeHead(this, `HTTP/1.1 ${code} ${statusMessage}`, pairs);
    return this;
  }

  _implicitHeader() {
    this.writeHead(this.statusCode);
  }
}
Object.assign(ServerResponse.prototype, { statusCode: 200, statusMessage: undefined });

module.exports = { ServerResponse, closeResponse };
