// The Response class of the Fetch standard.
const { defineMessage, sourceOf, stateOf, states } = require('./body');
const host = require('./host');

const faults = () => require('./faults');
/** Most programs never look at the headers of a reply. */
const headersModule = () => require('./headers');

const REDIRECTS = [301, 302, 303, 307, 308];
const WITHOUT_BODY = [101, 204, 205, 304];
const BLANK = { type: 'default', url: '', redirected: false, status: 200, statusText: '', source: null, isUsed: false };

class Response {
  /** @param {unknown} [body] @param {any} [init] */
  constructor(body, init) {
    const status = (init?.status ?? 200) & 0xffff;
    if (status < 200 || status > 599) throw faults().badStatus('Response', status);
    const headers = headersModule().guarded(init?.headers, host.responseHides);
    const source = sourceOf(body, headers);
    if (source && WITHOUT_BODY.includes(status)) throw faults().bodilessStatus('Response', status);
    states.set(this, { ...BLANK, status, statusText: `${init?.statusText ?? ''}`, headers, source });
  }

  static error() {
    return makeResponse({ type: 'error', status: 0 });
  }

  /** @type {(data: unknown, init?: any) => Response} */
  static json(data, init) {
    const text = JSON.stringify(data);
    if (text === undefined) throw faults().notJson('Response.json');
    const headers = headersModule().guarded(init?.headers, host.responseHides);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(text, { ...init, headers });
  }

  /** @type {(url: unknown, status?: number) => Response} */
  static redirect(url, status = 302) {
    const location = host.parseUrl('Response.redirect', `${url}`).href;
    if (!REDIRECTS.includes(status)) throw faults().badRedirect('Response.redirect', status);
    return makeResponse({ status, pairs: [['location', location]] });
  }

  get headers() {
    const state = stateOf(this);
    return (state.headers ??= headersModule().freeze(headersModule().guarded(state.pairs)));
  }

  get ok() {
    const { status } = stateOf(this);
    return status >= 200 && status < 300;
  }

  clone() {
    const state = stateOf(this);
    if (state.isUsed) throw faults().usedClone('Response.clone', 'Response');
    return makeResponse({ ...state, headers: state.headers && headersModule().copyHeaders(state.headers) });
  }
}
defineMessage(Response, ['type', 'url', 'redirected', 'status', 'statusText']);

/** A response with fields that the constructor cannot set. `pairs` stands for immutable headers. @type {(state: object) => Response} */
function makeResponse(state) {
  const response = Object.create(Response.prototype);
  states.set(response, { ...BLANK, ...state });
  return response;
}

module.exports = { REDIRECTS, Response, WITHOUT_BODY, makeResponse };
