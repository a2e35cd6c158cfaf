// The body of an outgoing message: its writes, their chunks, and its end.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { Buffer } = /** @type {any} */ (require('../buffer'));
const { badType } = require('../validators');
const { byteLength, highWaterMark, unsentLength } = require('./backlog');
const { failure } = require('./common');

/** @import { Callback, OutgoingMessage, Piece } from './outgoing' */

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

module.exports = { endAgain, endBody, sendJoined, writeBody };
