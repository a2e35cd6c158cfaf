// A request as the client writes it, or a response as the server does. What is written before the message has
// its turn on a socket waits in a backlog.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { Buffer } = /** @type {any} */ (require('../buffer'));
const { badType } = require('../validators');
const { failure } = require('./common');
/** @type {any} */
const stream = require('../stream');

/** @typedef {(error?: Error | null) => void} Callback */
/** @typedef {{ data: any, encoding?: string, callback?: Callback }} Piece */

class OutgoingMessage extends stream.Stream {
  constructor() {
    super();
    /** @type {any} */
    this.socket = null;
    this.writable = this.shouldKeepAlive = this.useChunkedEncodingByDefault = this._hasBody = true;
    this.finished = this.chunkedEncoding = this.sendDate = false;
    this._last = this._headerSent = this._closed = this._needDrain = this._flushed = false;
    if (traits.HTTP_OUTGOING_DESTROYS) this.destroyed = false;
    this.outputSize = this._corks = 0;
    this._header = this._trailer = '';
    this._fields = new Map();
    this._removed = new Set();
    /** @type {Piece[]} */
    this._backlog = [];
    /** What will become one chunk. @type {Piece[]} */
    this._joined = [];
    /** @type {Callback[]} */
    this._endCallbacks = [];
    /** @type {Error | null | undefined} */
    this._error = null;
    if (!require('native:surface').has('node:http.OutgoingMessage.prototype', 'connection')) {
      Object.defineProperty(this, 'connection', { get: () => this.socket });
    }
  }

  get connection() {
    return this.socket;
  }
  get headersSent() {
    return Boolean(this._header);
  }
  get closed() {
    return this._closed;
  }
  get errored() {
    return this._error;
  }
  get writableEnded() {
    return this.finished;
  }
  get writableFinished() {
    return traits.HTTP_END_CALLBACK_IS_FIRST ? this._flushed : this.finished && unsentLength(this) === 0;
  }
  get writableLength() {
    return unsentLength(this);
  }
  get writableHighWaterMark() {
    return highWaterMark(this);
  }
  get writableCorked() {
    return this._corks;
  }
  get writableObjectMode() {
    return false;
  }
  get writableNeedDrain() {
    return this._needDrain && !this.destroyed && !this.finished;
  }

  cork() {
    this._corks++;
    this.socket?.cork();
  }

  uncork() {
    if (this._corks > 0 && --this._corks === 0) sendJoined(this);
    this.socket?.uncork();
    if (traits.HTTP_TICK_JOINS_CHUNKS && unsentLength(this) === 0) announceDrain(this);
  }

  /** @type {(delay: number, callback?: () => void) => this} */
  setTimeout(delay, callback) {
    if (callback) this.on('timeout', callback);
    withSocket(this, (socket) => socket.setTimeout(delay));
    return this;
  }

  /** @param {Error} [error] */
  destroy(error) {
    if (this.destroyed) return this;
    if (traits.HTTP_OUTGOING_DESTROYS) this.destroyed = true;
    this._error = error;
    withSocket(this, (socket) => socket.destroy(error));
    return this;
  }

  flushHeaders() {
    if (!this._header) this._implicitHeader();
    this._send('');
  }

  pipe() {
    this.emit('error', failure(Error, 'ERR_STREAM_CANNOT_PIPE', 'Cannot pipe, not readable'));
  }

  /** @type {(data: any, encoding?: any, callback?: any) => boolean} */
  write(data, encoding, callback) {
    if (typeof encoding === 'function') {
      // An old Node leaves it to the socket to notice a callback in this place.
      const isLost = !traits.HTTP_WRITES_ARE_CHECKED && (this.finished || !this._hasBody);
      [encoding, callback] = [undefined, isLost ? undefined : encoding];
    }
    const hasRoom = writeBody(this, { data, encoding, callback: typeof callback === 'function' ? callback : undefined });
    if (!hasRoom) this._needDrain = true;
    return hasRoom;
  }

  /** @type {(data?: any, encoding?: any, callback?: any) => this} */
  end(data, encoding, callback) {
    if (typeof data === 'function') [data, encoding, callback] = [undefined, undefined, data];
    if (typeof encoding === 'function') [encoding, callback] = [undefined, encoding];
    if (typeof callback !== 'function') callback = undefined;
    if (this.strictContentLength) require('native:run').unsupported('http.OutgoingMessage.strictContentLength');
    if (!this.finished) endBody(this, { data, encoding, callback });
    else if (traits.HTTP_SECOND_END_CALLS_BACK) endAgain(this, traits.HTTP_OUTGOING_DESTROYS && data, callback);
    return this;
  }

  /** Sends bytes of the message, and its head first. @type {(data: any, encoding?: string, callback?: Callback) => boolean} */
  _send(data, encoding, callback) {
    if (!this._headerSent) {
      this._headerSent = true;
      if (typeof data === 'string' && ['utf8', 'latin1'].includes(encoding || 'utf8')) data = this._header + data;
      else hold(this, { data: this._header, encoding: 'latin1' });
    }
    return sendRaw(this, { data, encoding, callback });
  }
}
Object.assign(OutgoingMessage.prototype, require('./headed'));

/** @type {(message: any, use: (socket: any) => void) => void} */
function withSocket(message, use) {
  if (message.socket) use(message.socket);
  else message.once('socket', use);
}

/** @type {(pieces: Piece[]) => number} */
const byteLength = (pieces) => pieces.reduce((sum, { data, encoding }) => sum + Buffer.byteLength(data, encoding), 0);

/** @type {(message: OutgoingMessage) => number} */
const unsentLength = (message) => message.outputSize + (message.socket?.writableLength ?? 0);

/** @type {(message: OutgoingMessage) => number} */
const highWaterMark = (message) => (message.socket ?? new stream.Writable()).writableHighWaterMark;

/** @type {(message: OutgoingMessage, piece: Piece) => void} */
function hold(message, piece) {
  message._backlog.push(piece);
  message.outputSize += piece.data.length;
}

/** @type {(message: OutgoingMessage, piece: Piece) => boolean} */
function sendRaw(message, piece) {
  const { socket } = message;
  if (socket?.destroyed) return false;
  if (socket?.writable && socket._httpMessage === message) {
    sendBacklog(message);
    return socket.write(piece.data, piece.encoding, piece.callback);
  }
  hold(message, piece);
  return message.outputSize < (message._backlogLimit ??= highWaterMark(message));
}

/** Returns whether it wrote anything and left room for more. @param {OutgoingMessage} message */
function sendBacklog(message) {
  const { socket } = message;
  if (message._backlog.length === 0) return false;
  socket.cork();
  const room = message._backlog.splice(0).map(({ data, encoding, callback }) => socket.write(data, encoding, callback));
  socket.uncork();
  message.outputSize = 0;
  return room.pop();
}

/** Sends what has waited for the socket that the message now has. @param {OutgoingMessage} message */
function flush(message) {
  if (!message.socket?.writable) return;
  for (let count = 0; count < message._corks; count++) message.socket.cork();
  const hasRoom = sendBacklog(message);
  if (message.finished) message.emit('prefinish');
  else if (hasRoom) announceDrain(message);
}

/** @param {OutgoingMessage | null} message */
function announceDrain(message) {
  if (!message?._needDrain || message.finished) return;
  message._needDrain = false;
  message.emit('drain');
}

/** @param {OutgoingMessage} message */
function announceClose(message) {
  message._closed = true;
  message.emit('close');
}

/** @type {(message: OutgoingMessage, pieces: Piece[]) => boolean} */
function sendChunk(message, pieces) {
  message._send(`${byteLength(pieces).toString(16)}\r\n`, 'latin1');
  for (const { data, encoding } of pieces) message._send(data, encoding);
  return message._send('\r\n', 'latin1', (error) => pieces.forEach(({ callback }) => callback?.(error)));
}

/** @param {OutgoingMessage} message */
function sendJoined(message) {
  message.outputSize -= byteLength(message._joined);
  if (message._joined.length) sendChunk(message, message._joined.splice(0));
}

/** @param {unknown} data */
function validateChunk(data) {
  if (typeof data === 'string' || data instanceof Uint8Array) return;
  if (data === null && traits.HTTP_WRITES_ARE_CHECKED) {
    throw failure(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream');
  }
  throw badType('chunk', ['string', 'Buffer', ...(traits.HTTP_END_NAMES_ONLY_BUFFER ? [] : ['Uint8Array'])], data);
}

/** @type {(message: OutgoingMessage, callback?: Callback) => void} */
function rejectWrite(message, callback) {
  const error = message.finished
    ? failure(Error, 'ERR_STREAM_WRITE_AFTER_END', 'write after end')
    : failure(Error, 'ERR_STREAM_DESTROYED', 'Cannot call write after a stream was destroyed');
  nextTick(() => {
    if (!traits.HTTP_WRITES_ARE_CHECKED) message.emit('error', error);
    callback?.(error);
    if (traits.HTTP_WRITES_ARE_CHECKED && !message.destroyed) message.emit('error', error);
  });
}

/** Holds the socket back until the next tick, so that the writes of this one leave together. @param {OutgoingMessage} message */
function corkForTick(message) {
  if (!message.socket || message.socket._writableState.corked) return;
  const target = traits.HTTP_TICK_JOINS_CHUNKS ? message : message.socket;
  target.cork();
  nextTick(() => target.uncork());
}

/** @type {(message: OutgoingMessage, piece: Piece, isLast?: boolean) => boolean} */
function writeBody(message, piece, isLast) {
  const { data, encoding, callback } = piece;
  validateChunk(data);
  if (message.finished || (traits.HTTP_WRITES_ARE_CHECKED && message.destroyed)) {
    rejectWrite(message, callback);
    return !traits.HTTP_WRITES_ARE_CHECKED;
  }
  if (!message._header) message._implicitHeader();
  if (traits.HTTP_EMPTY_WRITE_IS_DROPPED && !(message._hasBody && data.length)) return true;
  if (!message._hasBody) {
    if (callback) nextTick(callback);
    return true;
  }
  if (!isLast) corkForTick(message);
  if (!message.chunkedEncoding || data.length === 0) return message._send(data, encoding, callback);
  const joins = traits.HTTP_TICK_JOINS_CHUNKS || (traits.HTTP_CORK_JOINS_CHUNKS && message._headerSent);
  if (!joins || !message._corks) return sendChunk(message, [piece]);
  message._joined.push(piece);
  message.outputSize += byteLength([piece]);
  return unsentLength(message) < highWaterMark(message);
}

/** @type {(message: OutgoingMessage, piece: Piece) => void} */
function endBody(message, { data, encoding, callback }) {
  const { socket } = message;
  if (data) validateChunk(data);
  message._contentLength = data ? Buffer.byteLength(data, encoding) : 0;
  if (!message._header) message._implicitHeader();
  const isSent = traits.HTTP_WRITES_ARE_CHECKED && message._headerSent && !data && unsentLength(message) === 0;
  socket?.cork();
  if (data) writeBody(message, { data, encoding }, true);
  sendJoined(message);
  if (callback) callWhenFinished(message, callback);
  const finish = (/** @type {any} */ error) => announceFinish(message, error);
  if (message._hasBody && message.chunkedEncoding) message._send(`0\r\n${message._trailer}\r\n`, 'latin1', finish);
  else if (isSent) nextTick(finish);
  else message._send('', 'latin1', finish);
  do socket?.uncork();
  while (traits.HTTP_END_UNCORKS && socket?._writableState.corked);
  message._corks = 0;
  message.finished = true;
  if (message._backlog.length === 0 && socket?._httpMessage === message) message.emit('prefinish');
}

/** @type {(message: OutgoingMessage, callback: Callback) => void} */
function callWhenFinished(message, callback) {
  if (traits.HTTP_END_CALLBACK_IS_FIRST) message._endCallbacks.push(callback);
  else message.once('finish', callback);
}

/** @type {(message: OutgoingMessage, error?: Error) => void} */
function announceFinish(message, error) {
  const cause = (traits.HTTP_END_CALLBACK_IS_FIRST && (error || message._error)) || null;
  message._flushed = !cause && !message.socket?._hadError;
  for (const callback of message._endCallbacks.splice(0)) callback(cause);
  if (message._flushed) message.emit('finish');
}

/** @type {(message: OutgoingMessage, data: unknown, callback?: Callback) => void} */
function endAgain(message, data, callback) {
  if (data) {
    if (!(traits.HTTP_WRITES_ARE_CHECKED && message.destroyed)) rejectWrite(message, callback);
  } else if (message.writableFinished) {
    callback?.(failure(Error, 'ERR_STREAM_ALREADY_FINISHED', 'Cannot call end after a stream was finished'));
  } else if (callback) {
    callWhenFinished(message, callback);
  }
}

module.exports = { OutgoingMessage, announceClose, announceDrain, flush, sendRaw, withSocket };
