// An outgoing message and its socket. What is written before the message has its turn there waits in a backlog.
const { Buffer } = /** @type {any} */ (require('../buffer'));
const { Writable } = require('../stream');

/** @import { OutgoingMessage, Piece } from './outgoing' */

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
const highWaterMark = (message) => (message.socket ?? new Writable()).writableHighWaterMark;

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

module.exports = {
  announceClose,
  announceDrain,
  byteLength,
  flush,
  highWaterMark,
  hold,
  sendRaw,
  unsentLength,
  withSocket,
};
