// A socket's writes: when they reach its handle, and how they fail.
const { nextTick } = require('native:process');
const traits = require('native:traits');
const { Buffer } = require('../buffer');
const { Duplex } = require('../stream');

/** @typedef {(error?: Error | null) => void} Callback */
/** @typedef {{ chunk: any, encoding: string }} Entry */

const errors = () => require('./errors');

const LONGEST_SHORT_TEXT = Math.floor(16384 / 3);

/**
 * Node has a shortcut for these, which unlike other writes does not count bytes that it failed to send.
 * @param {Entry[]} entries
 */
const isShortText = ([{ chunk }, more]) => !more && typeof chunk === 'string' && chunk.length <= LONGEST_SHORT_TEXT;

/** @type {(this: any, chunk: unknown, encoding?: unknown, callback?: unknown) => boolean | undefined} */
function writeAfterEnd(chunk, encoding, callback) {
  if (traits.NET_STREAM_ENDS_SOCKET && !this.writableEnded) {
    return Duplex.prototype.write.call(this, chunk, encoding, callback);
  }
  const done = typeof encoding === 'function' ? encoding : callback;
  const error = Object.assign(new Error('This socket has been ended by the other party'), { code: 'EPIPE' });
  if (traits.NET_LATE_WRITE_FAILS_AT_ONCE) this.emit('error', error);
  else if (!traits.NET_STREAM_ENDS_SOCKET) nextTick(() => this.emit('error', error));
  if (typeof done === 'function') nextTick(() => done(error));
  if (traits.NET_STREAM_ENDS_SOCKET) this.destroy(error);
  return traits.NET_LATE_WRITE_FAILS_AT_ONCE ? undefined : false;
}

/** @type {(socket: any, entries: Entry[], callback: Callback) => void} */
function sendOnceConnected(socket, entries, callback) {
  const abandon = () => callback(errors().stateError('ERR_SOCKET_CLOSED_BEFORE_CONNECTION'));
  socket._pendingData = entries;
  socket.once('connect', () => {
    socket.removeListener('close', abandon);
    send(socket, entries, callback);
  });
  if (traits.NET_CLOSE_FAILS_EARLY_WRITE) socket.once('close', abandon);
}

/** @type {(socket: any, entries: Entry[], callback: Callback) => void} */
function send(socket, entries, callback) {
  if (socket.connecting) return sendOnceConnected(socket, entries, callback);
  socket._pendingData = null;
  if (!socket._handle) {
    const error = errors().stateError('ERR_SOCKET_CLOSED');
    return traits.NET_CLOSED_WRITE_DESTROYS ? socket.destroy(error, callback) : callback(error);
  }
  socket._unrefTimer();
  const parts = entries.map(({ chunk, encoding }) => (typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk));
  const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
  const code = socket._handle.write(bytes, (/** @type {string} */ late) => sentLate(socket, late, callback));
  if (code && isShortText(entries)) socket._handle.bytesWritten -= bytes.length;
  if (code === null) socket._queuedSize = bytes.length;
  else if (code) failWrite(socket, code, callback);
  else callback();
}

/** @type {(socket: any, code: string, callback: Callback) => void} */
function failWrite(socket, code, callback) {
  const error = errors().systemError(code, 'write');
  if (traits.NET_STREAM_ENDS_SOCKET) callback(error);
  else socket.destroy(error, callback);
}

/** @type {(socket: any, code: string, callback: Callback) => void} */
function sentLate(socket, code, callback) {
  socket._queuedSize = 0;
  if (code && (!socket.destroyed || traits.NET_CANCELLED_WRITE_FAILS)) return failWrite(socket, code, callback);
  if (socket.destroyed && traits.NET_CANCELLED_WRITE_IS_SILENT) return;
  socket._unrefTimer();
  callback(null);
}

module.exports = { send, writeAfterEnd };
