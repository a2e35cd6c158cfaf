// The ports of a machine that has only its loopback interface.
const { unsupported } = require('native:run');
const { localForm } = require('./address');
const { Endpoint, READABLE } = require('./endpoint');

/** @typedef {import('./endpoint').Place} Place */

const FIRST_FREE_PORT = 40001;
const FREE_PORTS = 20000;
let portsGiven = 0;

/** @type {Map<number, Listener[]>} */
const listeners = new Map();

/** @param {string} host */
const isSix = (host) => host.includes(':');

/** @returns {number} */
function freePort() {
  if (listeners.size >= FREE_PORTS) unsupported(`net with more than ${FREE_PORTS} servers`);
  for (;;) {
    const port = FIRST_FREE_PORT + (portsGiven++ % FREE_PORTS);
    if (!listeners.has(port)) return port;
  }
}

class Listener {
  /** @type {Endpoint[]} */
  waiting = [];
  onChange = () => {};

  /**
   * @param {Place} place
   * @param {number} backlog
   * @param {boolean} ipv6Only
   */
  constructor(place, backlog, ipv6Only) {
    this.place = place;
    this.backlog = backlog;
    this.ipv6Only = ipv6Only;
  }

  get events() {
    return this.waiting.length ? READABLE : 0;
  }

  /** @param {string} host */
  covers(host) {
    if (this.place.host === '::') return isSix(host) || !this.ipv6Only;
    return this.place.host === host || (this.place.host === '0.0.0.0' && !isSix(host));
  }

  accept() {
    const endpoint = this.waiting.shift();
    this.onChange();
    return endpoint;
  }

  close() {
    const { port } = this.place;
    const others = listenersOn(port).filter((listener) => listener !== this);
    if (others.length) listeners.set(port, others);
    else listeners.delete(port);
    for (const endpoint of this.waiting.splice(0)) endpoint.close(true);
  }
}

/** @param {number} port */
const listenersOn = (port) => listeners.get(port) ?? [];

/**
 * Returns the place, or an error's code.
 * @type {(address: string, port: number) => Place | string}
 */
function bind(address, port) {
  const host = localForm(address);
  if (!host) return 'EADDRNOTAVAIL';
  return listenersOn(port).some((other) => other.covers(host)) ? 'EADDRINUSE' : { host, port: port || freePort() };
}

/** @type {(address: string, port: number, backlog: number, ipv6Only: boolean) => Listener | string} */
function listen(address, port, backlog, ipv6Only) {
  const place = bind(address, port);
  if (typeof place === 'string') return place;
  const listener = new Listener(place, backlog, ipv6Only);
  const others = listenersOn(place.port);
  if (others.some((other) => listener.covers(other.place.host))) return 'EADDRINUSE';
  listeners.set(place.port, [...others, listener]);
  return listener;
}

/** @param {string} host */
const isWildcard = (host) => host === '::' || host === '0.0.0.0';

/**
 * Returns the client's end, which is broken if nobody listens, or the code of an error that is known at once.
 * @type {(address: string, port: number, from?: Place) => Endpoint | string}
 */
function connect(address, port, from) {
  const target = localForm(address);
  if (!target) return 'ENETUNREACH';
  const loopback = isSix(target) ? '::1' : '127.0.0.1';
  const server = new Endpoint({ host: isWildcard(target) ? loopback : target, port });
  const client = new Endpoint({
    host: !from || isWildcard(from.host) ? loopback : from.host,
    port: from?.port ?? freePort(),
  });
  client.peer = server;
  server.peer = client;
  const listener = listenersOn(port).find((each) => each.covers(server.place.host));
  if (!listener) return Object.assign(client, { isBroken: true, error: 'ECONNREFUSED' });
  if (listener.waiting.length > listener.backlog) unsupported("net.connect to a server whose backlog is full");
  listener.waiting.push(server);
  listener.onChange();
  return client;
}

module.exports = { Listener, bind, connect, listen };
