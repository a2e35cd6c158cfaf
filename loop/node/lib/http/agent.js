// http.Agent: a pool of sockets for each address, and the requests that wait for one.
const traits = require('native:traits');
const { badValue } = require('../validators');
const { callable, listen, refuseOptions } = require('./common');
/** @type {any} */
const EventEmitter = require('../events');

/** @typedef {Record<string, any[]>} Lists by the name of an address; an empty list is removed */

/** @type {(lists: Lists, name: string, item: unknown) => void} */
function remove(lists, name, item) {
  const at = lists[name]?.indexOf(item) ?? -1;
  if (at < 0) return;
  lists[name].splice(at, 1);
  if (lists[name].length === 0) delete lists[name];
}

/** @type {(lists: Lists, name: string) => number} */
const count = (lists, name) => lists[name]?.length ?? 0;

/** @this {any} the socket */
function onIdleError() {
  this.destroy();
  this.emit('agentRemove');
}

class Agent extends EventEmitter {
  /** @param {any} [options] */
  constructor(options) {
    super();
    options = Object.assign(Object.create(null), options, { path: null });
    refuseOptions('http.Agent', options, ['proxyEnv']);
    this.defaultPort = 80;
    this.protocol = 'http:';
    this.options = options;
    const emptyLists = () => /** @type {Lists} */ (traits.HTTP_INCOMING_DESTROYS ? Object.create(null) : {});
    this.requests = emptyLists();
    this.sockets = emptyLists();
    this.freeSockets = emptyLists();
    this.keepAliveMsecs = options.keepAliveMsecs || 1000;
    this.keepAlive = options.keepAlive || false;
    this.maxSockets = options.maxSockets || exported.defaultMaxSockets;
    this.maxFreeSockets = options.maxFreeSockets || 256;
    this.scheduling = options.scheduling || (traits.HTTP_AGENT_TAKES_NEWEST ? 'lifo' : 'fifo');
    this.maxTotalSockets = options.maxTotalSockets ?? Infinity;
    this.totalSocketCount = 0;
    if (!['fifo', 'lifo'].includes(this.scheduling)) {
      throw badValue('scheduling', this.scheduling, "must be one of: 'fifo', 'lifo'");
    }
    this.on('free', (/** @type {any} */ socket, /** @type {any} */ target) => release(this, socket, target));
  }

  /** @param {any[]} args */
  createConnection(...args) {
    return /** @type {any} */ (require('../net')).createConnection(...args);
  }

  getName({ host = '', port = '', localAddress = '', family = 0, socketPath = '' } = {}) {
    const extras = (family === 4 || family === 6 ? `:${family}` : '') + (socketPath ? `:${socketPath}` : '');
    return `${host || 'localhost'}:${port || ''}:${localAddress || ''}${extras}`;
  }

  /** @type {(request: any, options: any) => void} */
  addRequest(request, options) {
    const target = { ...options, ...this.options, path: options.socketPath };
    const name = this.getName(target);
    const free = (this.freeSockets[name] ?? []).filter((socket) => !socket.destroyed);
    const socket = this.scheduling === 'fifo' ? free[0] : free.pop();
    request._target = target;
    if (socket) {
      remove(this.freeSockets, name, socket);
      this.reuseSocket(socket, request);
      assign(this, request, socket);
      (this.sockets[name] ??= []).push(socket);
    } else if (count(this.sockets, name) < this.maxSockets && !(this.totalSocketCount >= this.maxTotalSockets)) {
      this.createSocket(request, target, (error, made) => (error ? request.onSocket(null, error) : assign(this, request, made)));
    } else {
      (this.requests[name] ??= []).push(request);
    }
  }

  /** @type {(request: any, target: any, callback: (error: Error | null, socket?: any) => void) => void} */
  createSocket(request, target, callback) {
    connectOnce(this.createConnection.bind(this), { ...target, encoding: null }, (error, socket) => {
      if (!error) adopt(this, socket, target);
      callback(error, socket);
    });
  }

  /** @type {(socket: any, target: any) => void} */
  removeSocket(socket, target) {
    const name = this.getName(target);
    remove(this.sockets, name, socket);
    if (!socket.writable) remove(this.freeSockets, name, socket);
    const starved = Object.keys(this.requests).find((other) => !this.sockets[other]) ?? name;
    const request = (this.requests[name] ?? this.requests[starved])?.[0];
    if (!request) return;
    this.createSocket(request, request._target, (error, made) => (error ? request.onSocket(null, error) : made.emit('free')));
  }

  /** @param {any} socket */
  keepSocketAlive(socket) {
    socket.setKeepAlive(true, this.keepAliveMsecs);
    socket.unref();
    const hint = traits.HTTP_KEEPS_ALIVE && /^timeout=(\d+)/.exec(socket._httpMessage?.res?.headers['keep-alive']);
    const limit = hint ? (Number(hint[1]) - 1) * 1000 : Infinity;
    if (limit <= 0) return false;
    const timeout = Math.min(this.options.timeout || 0, limit);
    if (traits.HTTP_AGENT_TIMES_OUT && socket.timeout !== timeout) socket.setTimeout(timeout);
    return true;
  }

  /** @type {(socket: any, request: any) => void} */
  reuseSocket(socket, request) {
    socket.removeListener('error', onIdleError);
    if (traits.HTTP_AGENT_TIMES_OUT) request.reusedSocket = true;
    socket.ref();
  }

  destroy() {
    for (const sockets of [...Object.values(this.freeSockets), ...Object.values(this.sockets)]) {
      for (const socket of sockets) socket.destroy();
    }
  }
}

/**
 * A `connect` function may return its socket, call back with it, or both.
 * @type {(connect: Function, options: object, callback: (error: Error | null, socket?: any) => void) => void}
 */
function connectOnce(connect, options, callback) {
  let isDone = false;
  const done = (/** @type {Error | null} */ error, /** @type {any} */ socket) => {
    if (isDone) return;
    isDone = true;
    callback(error, socket);
  };
  const socket = connect(options, done);
  if (socket) done(null, socket);
}

/** @type {(agent: Agent, request: any, socket: any) => void} */
function assign(agent, request, socket) {
  request.onSocket(socket);
  if (request.timeout !== undefined && request.timeout !== (agent.options.timeout || 0)) socket.setTimeout(request.timeout);
}

/** @type {(agent: Agent, socket: any, target: any) => void} */
function adopt(agent, socket, target) {
  const name = agent.getName(target);
  (agent.sockets[name] ??= []).push(socket);
  agent.totalSocketCount++;
  const forget = () => {
    unlisten();
    agent.totalSocketCount--;
    agent.removeSocket(socket, target);
  };
  const unlisten = listen(socket, {
    free: () => agent.emit('free', socket, target),
    close: forget,
    agentRemove: forget,
    timeout: () => traits.HTTP_AGENT_TIMES_OUT && agent.freeSockets[name]?.includes(socket) && socket.destroy(),
  });
}

/** Gives a socket that has done its work to the next request, or keeps it, or closes it. @type {(agent: Agent, socket: any, target: any) => void} */
function release(agent, socket, target) {
  const name = agent.getName(target);
  const next = socket.writable && agent.requests[name]?.[0];
  if (next) {
    remove(agent.requests, name, next);
    return assign(agent, next, socket);
  }
  const free = count(agent.freeSockets, name);
  const hasRoom = free < agent.maxFreeSockets && free + count(agent.sockets, name) <= agent.maxSockets;
  const isWanted = socket.writable && agent.keepAlive && socket._httpMessage?.shouldKeepAlive;
  if (!isWanted || !hasRoom || !agent.keepSocketAlive(socket)) return void socket.destroy();
  socket._httpMessage = null;
  agent.removeSocket(socket, target);
  socket.once('error', onIdleError);
  (agent.freeSockets[name] ??= []).push(socket);
}

const exported = Object.assign(callable(Agent), { defaultMaxSockets: Infinity });
const GLOBAL_OPTIONS = traits.HTTP_KEEPS_ALIVE ? { keepAlive: true, scheduling: 'lifo', timeout: 5000 } : {};

module.exports = { Agent: exported, GLOBAL_OPTIONS, connectOnce };
