// What a socket tells about itself.
const traits = require('native:traits');
const { Buffer } = require('../buffer');

/** @type {(total: number, entry: { chunk: any, encoding: string }) => number} */
const addSize = (total, { chunk, encoding }) =>
  total + (typeof chunk === 'string' ? Buffer.byteLength(chunk, encoding) : chunk.length);

/** @param {any} socket */
function remoteName(socket) {
  if (!socket.connecting) socket._peername ??= socket._handle?.remoteName;
  if (socket._handle && traits.NET_REMEMBERS_MISSING_PEER) socket._peername ??= {};
  return socket._peername ?? {};
}

/** @type {Record<string, any> & ThisType<any>} */
module.exports = {
  address() {
    return this._handle?.localName ?? {};
  },
  get localAddress() {
    return this._handle?.localName?.address;
  },
  get localPort() {
    return this._handle?.localName?.port;
  },
  get localFamily() {
    return this._handle?.localName?.family;
  },
  get remoteAddress() {
    return remoteName(this).address;
  },
  get remotePort() {
    return remoteName(this).port;
  },
  get remoteFamily() {
    return remoteName(this).family;
  },
  get pending() {
    return !this._handle || this.connecting;
  },
  get _connecting() {
    return this.connecting;
  },
  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  },
  get bufferSize() {
    if (!this._handle) return undefined;
    return this.writableLength + (traits.NET_BUFFER_SIZE_COUNTS_TWICE ? this._queuedSize : 0);
  },
  get bytesRead() {
    return this._lastHandle?.bytesRead ?? 0;
  },
  get _bytesDispatched() {
    return this._lastHandle?.bytesWritten ?? 0;
  },
  get bytesWritten() {
    if (!this._writableState) return undefined;
    return [...this.writableBuffer, ...(this._pendingData ?? [])].reduce(addSize, this._bytesDispatched);
  },
};
