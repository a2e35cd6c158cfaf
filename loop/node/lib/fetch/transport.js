// The connections of fetch(): each carries one exchange at a time, and is kept for a while afterwards.
const traits = require('native:traits');
const { spend } = require('native:run');
const { Parser } = require('../http/parser');
const { setImmediate } = require('../timers');
/** @type {any} */
const net = require('../net');

const IDLE_MS = 4000;

/**
 * @typedef {object} Receiver
 * @property {(head: import('../http/parser').Head) => void} onHead
 * @property {(bytes: Uint8Array) => void} onBody
 * @property {() => void} onEnd
 * @property {(error: Error) => void} onError
 *
 * @typedef {{ head: string, body?: Uint8Array, method: string, receiver: Receiver }} Job
 */

/** In the order of their making. @type {Set<Link>} */
const links = new Set();
let hasParser = false;
/** The connections that wait for the parser to be compiled. @type {(() => void)[]} */
const waiting = [];

const closedError = () => Object.assign(new Error('other side closed'), { name: 'SocketError', code: 'UND_ERR_SOCKET' });

/** @param {() => void} then */
function withParser(then) {
  if (hasParser) return then();
  if (waiting.push(then) > 1) return;
  const compiled = () => {
    hasParser = true;
    for (const start of waiting) start();
  };
  spend(1, 10, 50);
  if (traits.FETCH_COMPILES_IN_BACKGROUND) require('native:pool').submit(1, compiled);
  else compiled();
}

class Link {
  /** @param {any} url */
  constructor(url) {
    this.origin = url.origin;
    this.isFree = this.isReady = this.staysOpen = this.isInterim = false;
    /** @type {Job | null} */
    this.job = null;
    this.parser = new Parser('response', this);
    const isSecure = url.protocol === 'https:';
    this.socket = net.connect({ host: url.hostname.replace(/^\[|\]$/g, ''), port: url.port || (isSecure ? 443 : 80) });
    this.socket
      .on('connect', () => (isSecure ? require('native:run').unsupported('TLS') : withParser(() => this.start())))
      .on('data', (/** @type {any} */ bytes) => this.read(bytes))
      .on('end', () => this.onSocketEnd())
      .on('error', (/** @type {Error} */ error) => this.close(error))
      .on('timeout', () => this.close());
    links.add(this);
  }

  /** @param {Job} job */
  take(job) {
    this.job = job;
    this.isFree = false;
    this.socket.ref();
    this.socket.setTimeout(0);
    if (this.isReady) this.start();
  }

  start() {
    const { job, socket } = this;
    this.isReady = true;
    if (!job) return;
    socket.cork();
    socket.write(job.head, 'latin1');
    if (job.body?.length) socket.write(job.body);
    socket.uncork();
  }

  /** @param {any} bytes */
  read(bytes) {
    this.parser.feed(bytes);
    if (this.parser.error) require('native:run').unsupported('fetch of a malformed response');
  }

  /** @param {import('../http/parser').Head} head */
  onHead(head) {
    this.isInterim = Number(head.status) < 200;
    this.staysOpen = head.keepAlive && this.job?.method !== 'HEAD';
    if (!this.isInterim) this.job?.receiver.onHead(head);
    return this.job?.method === 'HEAD' ? 'no body' : 'body';
  }

  /** @param {Uint8Array} bytes */
  onBody(bytes) {
    this.job?.receiver.onBody(bytes);
  }

  onComplete() {
    const { job } = this;
    if (this.isInterim || !job) return;
    this.job = null;
    job.receiver.onEnd();
    if (!this.staysOpen) return this.close();
    this.socket.unref();
    this.socket.setTimeout(IDLE_MS);
    // So a request made straight after a response goes on another connection.
    setImmediate(() => (this.isFree = true));
  }

  onSocketEnd() {
    this.parser.finish();
    this.close(closedError());
  }

  /** @param {Error} [error] for the exchange under way, which is otherwise dropped in silence */
  close(error) {
    const { job } = this;
    this.job = null;
    links.delete(this);
    this.parser.stop();
    this.socket.destroy();
    if (error) job?.receiver.onError(error);
  }
}

/** Returns a function that cancels the exchange. @type {(url: any, job: Job) => () => void} */
function send(url, job) {
  const link = [...links].find(({ isFree, origin }) => isFree && origin === url.origin) ?? new Link(url);
  link.take(job);
  return () => link.job === job && link.close();
}

module.exports = { send };
