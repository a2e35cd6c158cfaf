// One call of fetch(), through its redirects to the end of the body.
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { stateOf } = require('../../../web/fetch/body');
const { freeze, pairsOf } = require('../../../web/fetch/headers');
const { REDIRECTS, WITHOUT_BODY, makeResponse } = require('../../../web/fetch/response');
const { URL } = require('../../../web/url');
const { Headers, Request } = require('./classes');
const { Download } = require('./download');
const { afterMicrotasks, errorWithCause } = require('./host');

const MOST_REDIRECTS = 20;
const REJECTION_HOPS = traits.FETCH_IS_FIRST_EDITION ? 2 : 1;
const SETTLING_HOPS = traits.FETCH_READS_SLOWLY ? 3 : 2;
/** The ports that the Fetch standard blocks. */
const BAD_PORTS = (
  '1 7 9 11 13 15 17 19 20 21 22 23 25 37 42 43 53 69 77 79 87 95 101 102 103 104 109 110 111 113 115 117 119 123 ' +
  '135 137 139 143 161 179 389 427 465 512 513 514 515 526 530 531 532 540 548 554 556 563 587 601 636 989 990 993 ' +
  '995 1719 1720 1723 2049 3659 4045 4190 5060 5061 6000 6566 6665 6666 6667 6668 6669 6679 6697 10080'
).split(' ');

/** @type {(url: any, request: any) => string} */
function headOf(url, { method, headers, source, mode, cache }) {
  if (cache !== 'default') unsupported('fetch with cache');
  const sent = new Headers(headers);
  const usual = { accept: '*/*', 'accept-language': '*', 'sec-fetch-mode': mode, 'user-agent': 'node' };
  for (const [name, value] of Object.entries({ ...usual, 'accept-encoding': 'gzip, deflate' })) {
    if (!sent.has(name)) sent.set(name, value);
  }
  const connection = sent.get('connection') ?? (method === 'HEAD' ? 'close' : 'keep-alive');
  for (const name of ['host', 'connection', 'content-length']) sent.delete(name);
  const length = source?.bytes.length ?? 0;
  if (length || ['POST', 'PUT', 'PATCH'].includes(method)) sent.set('content-length', `${length}`);
  const lines = [['host', url.host], ['connection', connection], ...pairsOf(sent)].map((pair) => pair.join(': '));
  return [`${method} ${url.pathname}${url.search} HTTP/1.1`, ...lines, '\r\n'].join('\r\n');
}

class Fetch {
  /** @param {(response: unknown) => void} resolve @param {(error: unknown) => void} reject */
  constructor(resolve, reject) {
    /** The state of the Request. @type {any} */
    this.request = null;
    this.resolve = resolve;
    this.reject = (/** @type {unknown} */ error) => afterMicrotasks(REJECTION_HOPS, () => reject(error));
    this.redirects = 0;
    this.isAborted = false;
    this.cancel = () => {};
    /** @type {Download | null} */
    this.download = null;
  }

  /** @param {unknown} reason */
  abort(reason) {
    this.isAborted = true;
    this.reject(reason);
    this.download?.settle([reason]);
    this.cancel();
  }

  /** @param {Error} cause */
  fail(cause) {
    if (this.download) this.download.settle([errorWithCause('terminated', cause)]);
    else afterMicrotasks(SETTLING_HOPS, () => this.reject(errorWithCause('fetch failed', cause)));
  }

  /** @param {any} url */
  visit(url) {
    const { request } = this;
    if (this.isAborted) return;
    if (/^(data|blob|file|about):/.test(url.protocol)) unsupported(`fetch of a ${url.protocol} URL`);
    if (!/^https?:/.test(url.protocol)) return this.fail(new Error('unknown scheme'));
    if (BAD_PORTS.includes(url.port)) return this.fail(new Error('bad port'));
    const download = new Download();
    const receiver = {
      onHead: (/** @type {any} */ head) => this.onHead(url, head, download),
      onBody: (/** @type {Uint8Array} */ bytes) => void download.pieces.push(bytes),
      onEnd: () => download.end(),
      onError: (/** @type {Error} */ error) => this.fail(error),
    };
    const job = { head: headOf(url, request), body: request.source?.bytes, method: request.method, receiver };
    afterMicrotasks(1, () => this.isAborted || (this.cancel = require('./transport').send(url, job)));
  }

  /** @type {(url: any, head: any, download: Download) => void} */
  onHead(url, { status, reason, fields }, download) {
    const { method, redirect } = this.request;
    const headers = new Headers();
    for (let at = 0; at < fields.length; at += 2) headers.append(fields[at].toLowerCase(), fields[at + 1]);
    if (REDIRECTS.includes(status) && redirect === 'error') return this.fail(new Error('unexpected redirect'));
    const location = REDIRECTS.includes(status) && redirect === 'follow' && headers.get('location');
    if (location) return this.follow(url, new URL(location, url), status);
    if (headers.has('content-encoding')) unsupported('fetch of a response with a Content-Encoding');
    this.download = download;
    const source = method === 'HEAD' || WITHOUT_BODY.includes(status) ? null : download;
    const place = { type: 'basic', url: url.href.split('#')[0], redirected: this.redirects > 0 };
    const response = makeResponse({ ...place, status, statusText: reason, headers: freeze(headers), source });
    afterMicrotasks(SETTLING_HOPS, () => this.resolve(response));
  }

  /** @type {(from: any, to: any, status: number) => void} */
  follow(from, to, status) {
    const { request } = this;
    if (this.redirects++ === MOST_REDIRECTS) return this.fail(new Error('redirect count exceeded'));
    if (status === 303 ? request.method !== 'HEAD' : status < 303 && request.method === 'POST') {
      Object.assign(request, { method: 'GET', source: null });
      for (const part of ['type', 'encoding', 'language', 'location']) request.headers.delete(`content-${part}`);
    }
    if (from.origin !== to.origin) for (const name of ['authorization', 'cookie']) request.headers.delete(name);
    this.visit(to);
  }
}

/** @type {(input: unknown, init?: object) => Promise<unknown>} */
function startFetch(input, init) {
  return new Promise((resolve, reject) => {
    const fetch = new Fetch(resolve, reject);
    try {
      fetch.request = stateOf(new Request(input, init));
    } catch (error) {
      return fetch.reject(error);
    }
    const { url, follows: signal } = fetch.request;
    if (signal?.aborted) return fetch.reject(signal.reason);
    signal?.addEventListener('abort', () => fetch.abort(signal.reason));
    fetch.visit(new URL(url));
  });
}

module.exports = { startFetch };
