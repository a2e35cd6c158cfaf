// The Response class of the Fetch standard.
const { defineMessage, parseUrl, sourceOf, stateOf, states } = require('./body');
const { Headers, copyHeaders, freeze } = require('./headers');

const REDIRECTS = [301, 302, 303, 307, 308];
const WITHOUT_BODY = [101, 204, 205, 304];
const BLANK = { type: 'default', url: '', redirected: false, status: 200, statusText: '', source: null, isUsed: false };

class Response {
  /** @param {unknown} [body] @param {any} [init] */
  constructor(body, init) {
    const status = (init?.status ?? 200) & 0xffff;
    if (status < 200 || status > 599) throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');
    const headers = new Headers(init?.headers);
    const source = sourceOf(body, headers);
    if (source && WITHOUT_BODY.includes(status)) {
      throw new TypeError(`Response constructor: Invalid response status code ${status}`);
    }
    states.set(this, { ...BLANK, status, statusText: `${init?.statusText ?? ''}`, headers, source });
  }

  static error() {
    return makeResponse({ type: 'error', status: 0, headers: freeze(new Headers()) });
  }

  /** @type {(data: unknown, init?: any) => Response} */
  static json(data, init) {
    const text = JSON.stringify(data);
    if (text === undefined) throw new TypeError('Value is not JSON serializable');
    const headers = new Headers(init?.headers);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(text, { ...init, headers });
  }

  /** @type {(url: unknown, status?: number) => Response} */
  static redirect(url, status = 302) {
    const location = parseUrl(url).href;
    if (!REDIRECTS.includes(status)) throw new RangeError(`Invalid status code ${status}`);
    return makeResponse({ status, headers: freeze(new Headers({ location })) });
  }

  get ok() {
    const { status } = stateOf(this);
    return status >= 200 && status < 300;
  }

  clone() {
    const state = stateOf(this);
    if (state.isUsed) throw new TypeError('Response.clone: Body has already been consumed.');
    return makeResponse({ ...state, headers: copyHeaders(state.headers) });
  }
}
defineMessage(Response, ['type', 'url', 'redirected', 'status', 'statusText', 'headers']);

/** A response with fields that the constructor cannot set. @type {(state: object) => Response} */
function makeResponse(state) {
  const response = Object.create(Response.prototype);
  states.set(response, { ...BLANK, ...state });
  return response;
}

module.exports = { REDIRECTS, Response, WITHOUT_BODY, makeResponse };
