// Headers, Request and Response, as Node loads and prints them.
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { apply } = require('native:surface');
const { stateOf } = require('../../../web/fetch/body');
const { Headers, pairsOf } = require('../../../web/fetch/headers');
const { Request } = require('../../../web/fetch/request');
const { Response } = require('../../../web/fetch/response');

require('../web/slow-start');

/** @type {(Class: Function, shown: (object: any) => object) => void} */
function printAs(Class, shown) {
  /** @this {object} @param {number} depth @param {object} options @param {Function} inspect */
  function print(depth, options, inspect) {
    if (traits.FETCH_IS_FIRST_EDITION) unsupported(`printing a ${Class.name} object`);
    return `${Class.name} ${inspect(shown(this), options)}`;
  }
  Object.defineProperty(Class.prototype, Symbol.for('nodejs.util.inspect.custom'), { value: print, configurable: true });
  apply(Class, Class.name);
}

/** @param {Response} response */
function describeBody(response) {
  const { source, isUsed } = stateOf(response);
  const state = isUsed ? 'closed' : 'readable';
  const text = `ReadableStream { locked: ${isUsed}, state: '${state}', supportsBYOB: true }`;
  return source && { [Symbol.for('nodejs.util.inspect.custom')]: () => text };
}

printAs(Headers, (headers) => Object.assign({}, ...pairsOf(headers).map(([name]) => ({ [name]: headers.get(name) }))));
printAs(Request, () => unsupported('printing a Request object'));
printAs(Response, (response) => {
  const { status, statusText, headers, bodyUsed, ok, redirected, type, url } = response;
  return { status, statusText, headers, body: describeBody(response), bodyUsed, ok, redirected, type, url };
});

module.exports = { Headers, Request, Response };
