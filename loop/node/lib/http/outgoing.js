// A request as the client writes it, or a response as the server does.
const traits = require('native:traits');
const { announceDrain, highWaterMark, hold, sendRaw, unsentLength, withSocket } = require('./backlog');
const { endAgain, endBody, sendJoined, writeBody } = require('./body');
const { failure } = require('./common');
/** @type {any} */
const stream = require('../stream');

/** @typedef {(error?: Error | null) => void} Callback */
/** @typedef {{ data: any, encoding?: string, callback?: Callback }} Piece */

const INHERITS_CONNECTION = require('native:surface').has('node:http.OutgoingMessage.prototype', 'connection');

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
    if (!INHERITS_CONNECTION) Object.defineProperty(this, 'connection', { get: () => this.socket });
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

module.exports = { OutgoingMessage };
