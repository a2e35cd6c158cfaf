// A page's fetch(). A plain call loads neither Request nor Headers, and only a reply loads Response.
const network = require('native:network');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { replyTo } = require('./server');

const API = 'Window.fetch';

const failure = () =>
  new TypeError(traits.WEB_WORDING === 1 ? 'Failed to fetch' : 'NetworkError when attempting to fetch resource.');

/**
 * Calls `arrive` from the task that `schedule` makes, unless the signal aborts first.
 * @param {(steps: import('native:page').Steps) => object} schedule
 * @param {any} signal
 * @param {() => void} arrive
 * @param {(reason: unknown) => void} abort
 */
function race(schedule, signal, arrive, abort) {
  if (signal?.aborted) return abort(signal.reason);
  const task = schedule(stepsOf(() => (withdraw?.(), arrive())));
  const stop = (/** @type {unknown} */ reason) => (network.cancel(task), abort(reason));
  const withdraw = signal && require('../../web/abort').whenAborted(signal, stop);
}

/** A task that fires no event. @type {(action: () => void) => import('native:page').Steps} */
const stepsOf = (action) => ({ next: () => (action(), { done: true, value: undefined }) });

/** @type {(reply: import('./server').Reply, signal: any) => object} */
function responseOf({ url, status, statusText, pairs, bytes }, signal) {
  /** @type {import('../../web/fetch/body').Source['read']} */
  const read = (done) =>
    race((steps) => network.onLaterStage(steps, traits.BODY_TYPICAL_US), signal, () => done(null, bytes), done);
  const { Response, makeResponse } = require('../../web/fetch/response');
  require('native:surface').apply(Response, 'Response');
  return makeResponse({ type: 'basic', url, status, statusText, pairs, source: { read } });
}

/** @type {(args: any[]) => { reply?: import('./server').Reply, signal?: object }} */
function send(args) {
  const [input, init] = args;
  const reply = typeof input === 'string' && init === undefined && !input.includes('@') && replyTo(input, 'GET');
  if (reply) return { reply };
  require('../lib/idl').requireArguments(API, args.length);
  const { url, method, follows, mode, cache } = require('../../web/fetch/request').readRequest(API, input, init);
  const sent = { reply: replyTo(url, method), signal: follows ?? undefined };
  if (cache === 'only-if-cached') unsupported('fetch from the cache');
  if (mode === 'same-origin' && !sent.reply?.status) unsupported("fetch from another origin in the mode 'same-origin'");
  if (mode === 'no-cors' && !['GET', 'HEAD', 'POST'].includes(method)) unsupported(`${method} in the mode 'no-cors'`);
  return sent;
}

/** @type {(...args: unknown[]) => Promise<unknown>} */
const fetch = (...args) =>
  new Promise((resolve, reject) => {
    const { reply, signal } = send(args);
    if (!reply || !(reply.status || reply.url.startsWith('http'))) throw failure();
    race(network.onReply, signal, () => (reply.status ? resolve(responseOf(reply, signal)) : reject(failure())), reject);
  });
Object.defineProperty(fetch, 'length', { value: 1 });

module.exports = { fetch, stepsOf };
