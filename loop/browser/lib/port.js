// MessageChannel and MessagePort.
const { apply } = require('native:surface');
const traits = require('native:traits');
const { Endpoint } = require('../../web/endpoint');
const { endpoints, pack, readListOrOptions } = require('./cloning');
const host = require('./host');
const { about, hiddenState, illegalConstructor, requireArguments, toSequence } = require('./idl');
const { PortQueue } = require('./port-queue');

const queues = hiddenState();
const channels = hiddenState();

class MessagePort extends host.EventTarget {
  constructor() {
    super();
    throw illegalConstructor('MessagePort');
  }

  /** @type {(value: unknown, transfer?: unknown) => void} */
  postMessage(value, transfer = undefined) {
    const api = 'MessagePort.postMessage';
    const queue = queues.of(this);
    requireArguments(api, arguments.length);
    const list = transfer === undefined ? [] : readListOrOptions(api, transfer);
    if (queue.isEntangled || traits.CLOSED_PORT_IS_DETACHED) queue.post(pack(api, value, list, this));
  }

  start() {
    queues.of(this).start();
  }

  close() {
    queues.of(this).close();
  }
}

const blankPort = () => Reflect.construct(host.EventTarget, [], MessagePort);

/** @type {(port: object, endpoint: Endpoint) => object} */
function receive(port, endpoint) {
  endpoints.set(port, endpoint);
  queues.all.set(port, new PortQueue(port, endpoint));
  return port;
}

class MessageChannel {
  constructor() {
    const ports = Endpoint.pair().map((endpoint) => receive(blankPort(), endpoint));
    channels.all.set(this, ports);
  }

  get port1() {
    return channels.of(this)[0];
  }

  get port2() {
    return channels.of(this)[1];
  }
}

/**
 * Checks two options of `new MessageEvent`, and gives its `ports`.
 * @type {(given: unknown, source: any) => readonly object[]}
 */
function readEventPorts(given, source) {
  const ports = given === undefined ? [] : toSequence('MessageEvent', given);
  const senders = source === null || source === globalThis ? [] : [source];
  if ([...ports, ...senders].every((port) => queues.all.has(port))) return Object.freeze(ports);
  throw new TypeError(about('MessageEvent', "Failed to convert value to 'MessagePort'."));
}

host.defineHandler(MessagePort, 'message');
host.defineHandler(MessagePort, 'messageerror');
const { set } = /** @type {any} */ (Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage'));
Object.defineProperty(MessagePort.prototype, 'onmessage', {
  set(handler) {
    set.call(this, handler);
    queues.of(this).start();
  },
});
host.publish(MessagePort);
host.publish(MessageChannel);
apply(MessagePort, 'MessagePort');

module.exports = { MessageChannel, MessagePort, blankPort, readEventPorts, receive };
