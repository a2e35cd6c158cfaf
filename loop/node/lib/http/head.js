// Checks headers, and writes the head of an outgoing message, which also settles how its body is framed.
const traits = require('native:traits');
const { isToken } = require('../../../web/fetch/token');
const { failure } = require('./common');
const { listHas } = require('./fields');

/** @type {(name: any, label?: string) => void} */
function validateHeaderName(name, label = 'Header name') {
  if (typeof name === 'string' && isToken(name)) return;
  throw failure(TypeError, 'ERR_INVALID_HTTP_TOKEN', `${label} must be a valid HTTP token ["${name}"]`);
}

/** @type {(text: any, where: string) => void} */
function validateText(text, where) {
  if (/[^\t -~\x80-\xff]/.test(text)) throw failure(TypeError, 'ERR_INVALID_CHAR', `Invalid character in ${where}`);
}

/** @type {(name: string, value: unknown) => void} */
function validateHeaderValue(name, value) {
  if (value === undefined) {
    throw failure(TypeError, 'ERR_HTTP_INVALID_HEADER_VALUE', `Invalid value "undefined" for header "${name}"`);
  }
  validateText(value, `header content ["${name}"]`);
}

/**
 * Headers come as an object, as pairs, or as names and values in turn.
 * @param {any} headers
 * @returns {[string, any][]}
 */
function pairsOf(headers) {
  if (!Array.isArray(headers)) return Object.entries(headers ?? {});
  if (Array.isArray(headers[0])) return headers;
  if (headers.length % 2) throw require('../validators').badValue('headers', headers);
  return headers.filter((_, at) => at % 2 === 0).map((name, at) => [name, headers[2 * at + 1]]);
}

/** @param {[string, any][]} pairs */
function fieldLines(pairs) {
  let text = '';
  for (const [name, value] of pairs) {
    validateHeaderName(name);
    const isCookieList = Array.isArray(value) && value.length > 1 && name.toLowerCase() === 'cookie';
    for (const one of isCookieList ? [value.join('; ')] : [].concat(value)) {
      validateHeaderValue(name, one);
      text += `${name}: ${one}\r\n`;
    }
  }
  return text;
}

/** @typedef {Map<string, unknown>} Given the program's headers by their names in lower case */

/** @type {(message: any, given: Given) => string} */
function connectionLines(message, given) {
  if (given.has('connection')) {
    if (listHas(given.get('connection'), 'close')) message._last = true;
    else message.shouldKeepAlive = true;
    return '';
  }
  const isDelimited = given.has('content-length') || message.useChunkedEncodingByDefault || message.agent;
  const stays = message.shouldKeepAlive && isDelimited;
  if (!stays) message._last = true;
  if (message._removed.has('connection')) return '';
  if (!stays) return 'Connection: close\r\n';
  const timeout = traits.HTTP_ANNOUNCES_KEEP_ALIVE && !given.has('keep-alive') && message._keepAliveTimeout;
  return `Connection: keep-alive\r\n${timeout ? `Keep-Alive: timeout=${Math.floor(timeout / 1000)}\r\n` : ''}`;
}

/** @type {(message: any, given: Given, length?: number) => string} */
function framingLine(message, given, length) {
  const isFramed = message._hasBody || (traits.HTTP_HEAD_ANSWER_IS_FRAMED && ![204, 304].includes(message.statusCode));
  if (given.has('content-length') || given.has('transfer-encoding') || !isFramed) return '';
  const canDelimit = message.useChunkedEncodingByDefault;
  if (canDelimit && length !== undefined && !given.has('trailer') && !message._removed.has('content-length')) {
    return `Content-Length: ${length}\r\n`;
  }
  message.chunkedEncoding = canDelimit && !message._removed.has('transfer-encoding');
  if (message.chunkedEncoding) return 'Transfer-Encoding: chunked\r\n';
  message._last = true;
  return '';
}

/** @type {(message: any, firstLine: string, pairs: [string, any][]) => void} */
function storeHead(message, firstLine, pairs) {
  let text = `${firstLine}\r\n${fieldLines(pairs)}`;
  const given = new Map(pairs.map(([name, value]) => [name.toLowerCase(), value]));
  if (message.sendDate && !given.has('date')) text += `Date: ${currentDate()}\r\n`;
  message.chunkedEncoding = listHas(given.get('transfer-encoding'), 'chunked');
  if (message.chunkedEncoding && [204, 304].includes(message.statusCode)) {
    message.chunkedEncoding = message.shouldKeepAlive = false;
  }
  text += connectionLines(message, given) + framingLine(message, given, message._contentLength);
  if (given.has('trailer') && !message.chunkedEncoding) {
    throw failure(Error, 'ERR_HTTP_TRAILER_INVALID', 'Trailers are invalid with this transfer encoding');
  }
  message._header = `${text}\r\n`;
  message._headerSent = false;
  if (given.has('expect')) message._send('');
}

function currentDate() {
  const { epochMs, now } = require('native:run');
  return new Date(epochMs() + now()).toUTCString();
}

module.exports = { fieldLines, pairsOf, storeHead, validateHeaderName, validateHeaderValue, validateText };
