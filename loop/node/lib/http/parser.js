// Reads HTTP/1.x messages from a stream of bytes.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { isToken } = require('../../../web/fetch/token');
const { MAX_HEADER_SIZE, METHODS, statusForbidsBody } = require('./constants');
const { fieldValue, groupFields, listHas, valueFrom } = require('./fields');

/**
 * @typedef {object} Head
 * @property {string} version
 * @property {string[]} fields names and values in turn
 * @property {import('./fields').Groups} groups
 * @property {string} [method]
 * @property {string} [url]
 * @property {number} [status]
 * @property {string} [reason]
 * @property {boolean} keepAlive
 * @property {boolean} upgrade
 *
 * @typedef {object} Listener
 * @property {(head: Head) => 'body' | 'no body' | 'upgrade'} onHead says what follows the head
 * @property {(bytes: any) => boolean | void} onBody true makes feed() return, to be called again with the rest
 * @property {(trailers: string[]) => void} onComplete
 */

class Parser {
  /**
   * @param {'request' | 'response'} kind
   * @param {Listener} listener
   */
  constructor(kind, listener, maxHeadSize = MAX_HEADER_SIZE) {
    this.kind = kind;
    this.listener = listener;
    this.maxHeadSize = maxHeadSize;
    /** @type {'start' | 'fields' | 'data' | 'size' | 'gap' | 'trailers' | 'stopped'} */
    this.state = 'start';
    this.line = '';
    this.headSize = 0;
    this.remaining = 0;
    this.chunked = false;
    this.upgraded = this.isSuspended = false;
    /** @type {string[]} */
    this.fields = [];
    /** @type {Head} */
    this.head = { version: '', fields: [], groups: {}, keepAlive: false, upgrade: false };
    /** @type {Error | undefined} */
    this.error = undefined;
  }

  get isBetweenMessages() {
    return this.state === 'start' && this.line === '';
  }

  /**
   * Stops at an `error` or an upgrade.
   * @param {any} bytes a Buffer
   * @returns {any} what it has not read
   */
  feed(bytes) {
    let at = 0;
    this.isSuspended = false;
    while (this.state !== 'stopped' && !this.isSuspended) {
      if (this.state === 'data' && this.remaining === 0) this.endData();
      else if (at === bytes.length) break;
      else at = this.state === 'data' ? this.readData(bytes, at) : this.readLine(bytes, at);
    }
    if (this.error) Object.assign(this.error, { rawPacket: bytes });
    return bytes.slice(at);
  }

  /** Takes the end of the stream, which completes a body of unknown length. */
  finish() {
    if (this.state === 'data' && this.remaining === Infinity) this.complete();
    else if (this.state !== 'stopped' && !this.isBetweenMessages) this.fail('INVALID_EOF_STATE', 'Invalid EOF state');
    this.stop();
  }

  stop() {
    this.state = 'stopped';
  }

  /** @type {(code: string, reason: string) => void} */
  fail(code, reason) {
    const explains = traits.HTTP_PARSER_GIVES_REASON;
    const message = explains && code !== 'INVALID_EOF_STATE' ? `Parse Error: ${reason}` : 'Parse Error';
    this.error = Object.assign(new Error(message), { code: `HPE_${code}` }, explains ? { reason } : {});
    this.stop();
  }

  /** @type {(bytes: any, at: number) => number} */
  readData(bytes, at) {
    const end = Math.min(bytes.length, at + this.remaining);
    this.remaining -= end - at;
    this.isSuspended = Boolean(this.listener.onBody(bytes.slice(at, end)));
    return end;
  }

  endData() {
    if (this.chunked) this.state = 'gap';
    else this.complete();
  }

  /** @type {(bytes: any, at: number) => number} */
  readLine(bytes, at) {
    const lineFeed = Uint8Array.prototype.indexOf.call(bytes, 10, at);
    const end = lineFeed < 0 ? bytes.length : lineFeed + 1;
    this.line += bytes.toString('latin1', at, end);
    if (this.state === 'start') this.checkStart();
    if (this.headSize + this.line.length > this.maxHeadSize) this.fail('HEADER_OVERFLOW', 'Header overflow');
    if (lineFeed < 0 || this.state === 'stopped') return end;
    if (this.line !== '\n' && !this.line.endsWith('\r\n')) unsupported('HTTP lines that end without CR');
    this.takeLine(this.line.slice(0, -2));
    return end;
  }

  /** @param {string} line */
  takeLine(line) {
    this.line = '';
    if (this.state === 'start') this.takeStart(line);
    else if (this.state === 'size') this.takeSize(line);
    else if (this.state === 'gap') this.takeGap(line);
    else if (line) this.takeField(line);
    else if (this.state === 'fields') this.takeHead();
    else this.complete();
  }

  /** Text that cannot begin a message fails at once, without waiting for the end of its line. */
  checkStart() {
    const text = /[^\r\n][^]*/.exec(this.line)?.[0] ?? '';
    const fits = (/** @type {string} */ start) => start.startsWith(text.slice(0, start.length));
    if (this.kind === 'response' && !fits('HTTP/')) this.fail('INVALID_CONSTANT', 'Expected HTTP/');
    if (this.kind === 'request' && !METHODS.some((method) => fits(`${method} `))) {
      this.fail('INVALID_METHOD', 'Invalid method encountered');
    }
  }

  /** @param {string} line */
  takeStart(line) {
    if (!line) return;
    const isRequest = this.kind === 'request';
    const parts = (isRequest ? /^(\S+) +([^ ]+) HTTP\/(1\.[01])$/ : /^HTTP\/(1\.[01]) (\d{3})(?: (.*))?$/).exec(line);
    if (!parts) return unsupported(`a malformed first line of an HTTP ${this.kind}`);
    const start = isRequest
      ? { method: parts[1], url: parts[2], version: parts[3] }
      : { version: parts[1], status: Number(parts[2]), reason: parts[3] ?? '' };
    this.head = { ...start, fields: this.fields, groups: {}, keepAlive: false, upgrade: false };
    this.headSize = line.length;
    this.state = 'fields';
  }

  /** @param {string} line */
  takeField(line) {
    const name = line.slice(0, Math.max(0, line.indexOf(':')));
    if (!isToken(name)) return this.fail('INVALID_HEADER_TOKEN', 'Invalid header token');
    this.headSize += line.length - 2;
    this.fields.push(name, valueFrom(line, name.length + 1));
  }

  takeHead() {
    const { head } = this;
    const groups = (head.groups = groupFields(this.fields));
    this.fields = [];
    this.headSize = 0;
    this.frameBody();
    if (this.error) return;
    const connection = fieldValue(groups, 'connection');
    const wantsMore = head.version === '1.1' ? !listHas(connection, 'close') : listHas(connection, 'keep-alive');
    const switches = listHas(connection, 'upgrade') && fieldValue(groups, 'upgrade') !== '';
    head.keepAlive = wantsMore && this.remaining !== Infinity;
    head.upgrade = head.method === 'CONNECT' || (switches && (head.status ?? 101) === 101);
    const next = this.listener.onHead(head);
    if (this.state === 'stopped') return;
    this.upgraded = next === 'upgrade';
    if (next !== 'body' || !(this.chunked || this.remaining)) this.complete();
    else this.state = this.chunked ? 'size' : 'data';
  }

  /** Works out where the body ends. */
  frameBody() {
    const { status, groups } = this.head;
    const length = fieldValue(groups, 'content-length');
    this.chunked = listHas(fieldValue(groups, 'transfer-encoding'), 'chunked');
    if (length && this.chunked) unsupported('a chunked HTTP message with a Content-Length');
    if (/\D/.test(length)) this.fail('INVALID_CONTENT_LENGTH', 'Invalid character in Content-Length');
    this.remaining = length || this.chunked || status === undefined ? Number(length) : Infinity;
    if (status === undefined || !statusForbidsBody(status)) return;
    this.chunked = false;
    this.remaining = 0;
  }

  /** @param {string} line */
  takeSize(line) {
    if (!/^[\da-f]+(;|$)/i.test(line)) return this.fail('INVALID_CHUNK_SIZE', 'Invalid character in chunk size');
    this.remaining = parseInt(line, 16);
    this.state = this.remaining ? 'data' : 'trailers';
  }

  /** @param {string} line */
  takeGap(line) {
    if (line) this.fail('STRICT', 'Expected LF after chunk data');
    else this.state = 'size';
  }

  complete() {
    const trailers = this.fields;
    this.fields = [];
    this.headSize = 0;
    this.state = this.upgraded ? 'stopped' : 'start';
    this.listener.onComplete(trailers);
  }
}

module.exports = { Parser };
