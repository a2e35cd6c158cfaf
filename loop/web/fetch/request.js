// The Request class of the Fetch standard.
const { unsupported } = require('native:run');
const { defineMessage, sourceOf, stateOf, states } = require('./body');
const { guarded } = require('./headers');
const host = require('./host');
const { normalizeMethod } = require('./token');

const faults = () => require('./faults');

/** The options that are kept as given. */
const DEFAULTS = { redirect: 'follow', credentials: 'same-origin', mode: 'cors', cache: 'default', keepalive: false };

/** @type {Record<string, unknown[]>} */
const ALLOWED = {
  redirect: ['follow', 'error', 'manual'],
  credentials: ['same-origin', 'omit', 'include'],
  mode: ['cors', 'no-cors', 'same-origin'],
  cache: ['default', 'no-store', 'reload', 'no-cache', 'force-cache', 'only-if-cached'],
};

/** @type {(api: string, input: unknown) => any} */
function stateOfUrl(api, input) {
  const url = host.parseUrl(api, `${input}`);
  if (url.username || url.password) throw faults().credentials(api, input);
  return { ...DEFAULTS, url: url.href, method: 'GET', source: null, follows: null };
}

/** @param {any} init */
function refuseOddOptions(init) {
  for (const name of ['dispatcher', 'integrity', 'referrer']) if (init[name]) unsupported(`a request with ${name}`);
  for (const [name, values] of Object.entries(ALLOWED)) {
    if (init[name] !== undefined && !values.includes(init[name])) unsupported(`a request with that ${name}`);
  }
  if (init.signal && !require('../abort').isSignal(init.signal)) unsupported('a request whose signal is no AbortSignal');
}

/** The state of a new request. @type {(api: string, input: any, init?: any) => any} */
function readRequest(api, input, init) {
  init ??= {};
  refuseOddOptions(init);
  const base = input instanceof Request ? stateOf(input) : stateOfUrl(api, input);
  const headers = guarded(init.headers ?? base.headers, host.requestHides);
  const state = { ...base, isUsed: false, headers, signal: undefined };
  for (const name of Object.keys(DEFAULTS)) state[name] = init[name] ?? base[name];
  if (init.method !== undefined) state.method = normalizeMethod(`${init.method}`, (fault, name) => faults()[fault](api, name));
  if (init.signal !== undefined) state.follows = init.signal;
  state.source = sourceOf(init.body, headers) ?? base.source;
  if (state.source && ['GET', 'HEAD'].includes(state.method)) throw faults().needlessBody(api);
  if (base.source && state.source === base.source) {
    if (base.isUsed) throw faults().usedRequest(api);
    base.isUsed = true;
  }
  return state;
}

class Request {
  /** @param {any} input @param {any} [init] */
  constructor(input, init) {
    states.set(this, readRequest('Request', input, init));
  }

  get signal() {
    const state = stateOf(this);
    return (state.signal ??= followerOf(state.follows));
  }

  clone() {
    const state = stateOf(this);
    if (state.isUsed) throw faults().usedClone('Request.clone', 'Request');
    const copy = new Request(this);
    state.isUsed = false;
    return copy;
  }
}
defineMessage(Request, ['url', 'method', 'headers', ...Object.keys(DEFAULTS)]);

/** @param {any} signal */
function followerOf(signal) {
  const controller = new (require('../abort').AbortController)();
  const abort = () => controller.abort(signal.reason);
  if (signal?.aborted) abort();
  else signal?.addEventListener('abort', abort);
  return controller.signal;
}

module.exports = { Request, readRequest };
