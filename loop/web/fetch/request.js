// The Request class of the Fetch standard.
const { unsupported } = require('native:run');
const { defineMessage, host, parseUrl, sourceOf, stateOf, states } = require('./body');
const { Headers } = require('./headers');
const { isToken } = require('./token');

/** The options that are kept as given. */
const DEFAULTS = { redirect: 'follow', credentials: 'same-origin', mode: 'cors', cache: 'default', keepalive: false };

/** @param {string} method */
function normalizeMethod(method) {
  if (!isToken(method)) throw new TypeError(`'${method}' is not a valid HTTP method.`);
  if (/^(connect|trace|track)$/i.test(method)) throw new TypeError(`'${method}' HTTP method is unsupported.`);
  return /^(delete|get|head|options|post|put)$/i.test(method) ? method.toUpperCase() : method;
}

/** @param {unknown} input */
function stateOfUrl(input) {
  const url = parseUrl(input);
  if (url.username || url.password) {
    throw new TypeError(`Request cannot be constructed from a URL that includes credentials: ${input}`);
  }
  return { ...DEFAULTS, url: url.href, method: 'GET', source: null, follows: null };
}

class Request {
  /** @param {any} input @param {any} [init] */
  constructor(input, init) {
    init ??= {};
    for (const name of ['dispatcher', 'integrity', 'referrer']) if (init[name]) unsupported(`a request with ${name}`);
    const base = input instanceof Request ? stateOf(input) : stateOfUrl(input);
    const state = { ...base, isUsed: false, headers: new Headers(init.headers ?? base.headers) };
    for (const name of Object.keys(DEFAULTS)) state[name] = init[name] ?? base[name];
    if (init.method !== undefined) state.method = normalizeMethod(`${init.method}`);
    if (init.signal !== undefined) state.follows = init.signal;
    state.source = sourceOf(init.body, state.headers) ?? base.source;
    if (state.source && ['GET', 'HEAD'].includes(state.method)) {
      throw new TypeError('Request with GET/HEAD method cannot have body.');
    }
    if (base.source && state.source === base.source) {
      if (base.isUsed) throw new TypeError('Cannot construct a Request with a Request object that has already been used.');
      base.isUsed = true;
    }
    states.set(this, { ...state, signal: undefined });
  }

  get signal() {
    const state = stateOf(this);
    return (state.signal ??= followerOf(state.follows));
  }

  clone() {
    const state = stateOf(this);
    if (state.isUsed) throw new TypeError('unusable');
    const copy = new Request(this);
    state.isUsed = false;
    return copy;
  }
}
defineMessage(Request, ['url', 'method', 'headers', ...Object.keys(DEFAULTS)]);

/** @param {any} signal */
function followerOf(signal) {
  const controller = new host.AbortController();
  const abort = () => controller.abort(signal.reason);
  if (signal?.aborted) abort();
  else signal?.addEventListener('abort', abort);
  return controller.signal;
}

module.exports = { Request };
