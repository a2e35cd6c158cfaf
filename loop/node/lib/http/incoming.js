// A request as the server sees it, or a response as the client does.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { connectionReset } = require('./common');
const { groupFields } = require('./fields');
/** @type {any} */
const stream = require('../stream');

/** The headers of which a message keeps only the first. */
const SINGLE = new Set(
  (
    'age authorization content-length content-type etag expires from host if-modified-since if-unmodified-since ' +
    'last-modified location max-forwards proxy-authorization referer retry-after server user-agent'
  ).split(' '),
);

/** @type {(groups: import('./fields').Groups, joinsAll: boolean) => Record<string, string | string[]>} */
function joinFields(groups, joinsAll) {
  /** @type {Record<string, string | string[]>} */
  const joined = {};
  for (const name in groups) {
    const values = groups[name];
    if (name === 'set-cookie') joined[name] = values;
    else joined[name] = SINGLE.has(name) && !joinsAll ? values[0] : values.join(name === 'cookie' ? '; ' : ', ');
  }
  return joined;
}

const emptyFields = () => ({ value: {}, writable: true, configurable: true, enumerable: true });

/** @param {any} socket */
function resumeSocket(socket) {
  if (socket?.readable) socket.resume();
}

class IncomingMessage extends stream.Readable {
  /** @param {any} socket */
  constructor(socket) {
    super({ highWaterMark: socket?.readableHighWaterMark, autoDestroy: Boolean(traits.HTTP_INCOMING_DESTROYS) });
    // Nothing is read ahead until the program asks, so that a body nobody wants can be told apart.
    this._readableState.readingMore = true;
    this.socket = this.client = socket;
    Object.assign(this, { httpVersionMajor: null, httpVersionMinor: null, httpVersion: null, upgrade: null, url: '' });
    Object.assign(this, { method: null, statusCode: null, statusMessage: null, rawHeaders: [], rawTrailers: [] });
    Object.defineProperty(this, 'connection', { value: socket, writable: true, configurable: true });
    Object.defineProperty(this, 'headers', emptyFields());
    Object.defineProperty(this, 'trailers', emptyFields());
    this.complete = this.aborted = this._consuming = this._dumped = false;
  }

  get headersDistinct() {
    return groupFields(this.rawHeaders);
  }

  get trailersDistinct() {
    return groupFields(this.rawTrailers);
  }

  /** @type {(delay: number, callback?: () => void) => this} */
  setTimeout(delay, callback) {
    if (callback) this.on('timeout', callback);
    this.socket.setTimeout(delay);
    return this;
  }

  _read() {
    if (!this._consuming) this._readableState.readingMore = false;
    this._consuming = true;
    resumeSocket(this.socket);
  }

  /** @type {(error?: Error, callback?: () => void) => this} */
  destroy(error, callback) {
    if (traits.HTTP_INCOMING_DESTROYS) return super.destroy(error, callback);
    if (traits.HTTP_ABORT_IS_ERROR) this.destroyed = true;
    this.socket?.destroy(error);
    return this;
  }

  /** @type {(error: Error | null, callback: (error?: Error | null) => void) => void} */
  _destroy(error, callback) {
    if (!this.readableEnded || !this.complete) announceAbort(this);
    const report = (/** @type {Error | null} */ cause) => callback(this.listenerCount('error') ? cause : undefined);
    const isClean = traits.HTTP_READ_MESSAGE_CLOSES_EARLY && !error && !this.aborted;
    const isLate = traits.HTTP_INCOMING_CLOSES_LATE && !isClean;
    const conclude = (/** @type {Error | null} */ cause) => (isLate ? nextTick(report, cause) : report(cause));
    if (!this.aborted || !this.socket || this.socket.destroyed) conclude(error);
    else destroySocket(this.socket, error, conclude);
  }

  /** Throws the rest of the body away. */
  _dump() {
    if (this._dumped) return;
    this._dumped = true;
    this.removeAllListeners('data');
    const isSpent = this.complete && !this.destroyed && this.readableLength === 0;
    if (traits.HTTP_SPENT_MESSAGE_ENDS_EARLY && isSpent) this.read(0);
    else this.resume();
  }
}

/** @type {(socket: any, error: Error | null | undefined, done: (error: any) => void) => void} */
function destroySocket(socket, error, done) {
  socket.destroy(error);
  const unwatch = stream.finished(socket, (/** @type {any} */ cause) => {
    unwatch();
    const isExpected = traits.HTTP_INCOMING_CLOSES_LATE && cause?.code === 'ERR_STREAM_PREMATURE_CLOSE';
    done((!isExpected && cause) || error);
  });
}

/** @param {IncomingMessage} message */
function announceAbort(message) {
  message.aborted = true;
  message.emit('aborted');
}

/** Tells a message that its connection has gone. @param {IncomingMessage} message */
function cutOff(message) {
  if (traits.HTTP_INCOMING_DESTROYS) return void message.destroy(connectionReset('aborted'));
  announceAbort(message);
  if (traits.HTTP_ABORT_IS_ERROR && message.listenerCount('error') > 0) message.emit('error', connectionReset('aborted'));
}

/**
 * Closes a message in the versions where its stream does not.
 * @param {any} message
 */
function closeByHand(message) {
  if (traits.HTTP_ABORT_IS_ERROR) message.destroyed = true;
  message.emit('close');
}

/** @type {(message: IncomingMessage, head: import('./parser').Head, joinsAll: boolean) => IncomingMessage} */
function takeHead(message, head, joinsAll) {
  const { version, fields, groups, method = null, url = '', status = null, reason = null, upgrade } = head;
  const httpVersionMajor = Number(version[0]);
  const httpVersionMinor = Number(version[2]);
  Object.assign(message, { httpVersion: version, httpVersionMajor, httpVersionMinor, method, url, upgrade });
  Object.assign(message, { statusCode: status, statusMessage: reason, rawHeaders: fields });
  message.headers = joinFields(groups, joinsAll);
  return message;
}

/** @type {(message: IncomingMessage, bytes: Uint8Array) => void} */
function takeBody(message, bytes) {
  if (!message._dumped && !message.push(bytes)) message.client.pause();
}

/** @type {(message: IncomingMessage, trailers: string[]) => void} */
function takeEnd(message, trailers) {
  message.complete = true;
  message.rawTrailers = trailers;
  message.trailers = joinFields(groupFields(trailers), false);
  message.push(null);
  resumeSocket(message.client);
}

module.exports = { IncomingMessage, closeByHand, cutOff, destroySocket, takeBody, takeEnd, takeHead };
