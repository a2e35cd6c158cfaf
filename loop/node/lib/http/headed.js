// The headers of an outgoing message, as the program sets and reads them.
const traits = require('native:traits');
const { badType, validateString } = require('../validators');
const { headersSent } = require('./common');
const { fieldLines, pairsOf, validateHeaderName, validateHeaderValue } = require('./head');

/** @param {any} name */
function keyOf(name) {
  validateString(name, 'name');
  return name.toLowerCase();
}

/**
 * Members of OutgoingMessage.prototype. `_fields` maps a name in lower case to the name as given and its value.
 * @type {Record<string, (this: any, ...args: any[]) => unknown>}
 */
module.exports = {
  setHeader(name, value) {
    if (this._header) throw headersSent('set');
    validateHeaderName(name);
    validateHeaderValue(name, value);
    this._fields.set(keyOf(name), [name, value]);
    return traits.HTTP_SETTERS_CHAIN ? this : undefined;
  },

  appendHeader(name, value) {
    if (this._header) throw headersSent('append');
    validateHeaderName(name);
    validateHeaderValue(name, value);
    const field = this._fields.get(keyOf(name));
    if (field) field[1] = [].concat(field[1], value);
    else this.setHeader(name, value);
    return this;
  },

  setHeaders(headers) {
    if (this._header) throw headersSent('set');
    if (typeof headers?.get !== 'function') throw badType('headers', ['Headers', 'Map'], headers);
    /** @type {unknown[]} */
    const cookies = [];
    for (const [name, value] of headers) {
      if (name === 'set-cookie') cookies.push(...[].concat(value));
      else this.setHeader(name, value);
    }
    return cookies.length ? this.setHeader('set-cookie', cookies) : this;
  },

  getHeader(name) {
    return this._fields.get(keyOf(name))?.[1];
  },

  hasHeader(name) {
    return this._fields.has(keyOf(name));
  },

  getHeaderNames() {
    return [...this._fields.keys()];
  },

  getRawHeaderNames() {
    return [...this._fields.values()].map(([name]) => name);
  },

  getHeaders() {
    const headers = Object.create(null);
    for (const [key, [, value]] of this._fields) headers[key] = value;
    return headers;
  },

  removeHeader(name) {
    const key = keyOf(name);
    if (this._header) throw headersSent('remove');
    if (key === 'date') this.sendDate = false;
    this._removed.add(key);
    this._fields.delete(key);
  },

  addTrailers(headers) {
    this._trailer = fieldLines(pairsOf(headers));
  },
};
