// Node's MessageChannel and MessagePort. A port is an emitter in old versions and an EventTarget in later ones.
const traits = require('native:traits');
const { Endpoint, discard } = require('../../../web/endpoint');
const { endpoints, pack, typeError, unpackPorts } = require('./cloning');
const { PortHandle } = require('./handle');
const { INSPECT, hiddenState, listMembers } = require('./interface');

const handles = hiddenState('MessagePort');
const face = traits.PORT_IS_EMITTER ? require('./port-emitter') : require('./port-target');

class MessagePort extends face.Base {
  constructor() {
    super();
    throw typeError('Constructor cannot be called', 'ERR_CONSTRUCT_CALL_INVALID');
  }

  /** @param {[value?: unknown, transfer?: unknown]} given */
  postMessage(...given) {
    if (given.length === 0) throw typeError('Not enough arguments to MessagePort.postMessage', 'ERR_MISSING_ARGS');
    const { endpoint, isClosing, isAttached } = handles.of(this);
    const message = pack(given[0], given[1], this);
    const isOpen = isAttached && !(isClosing && !traits.CLOSING_PORT_STILL_POSTS);
    const [peer] = isOpen ? endpoint.peers : [];
    const isLost = message.ports.some((moved) => moved.endpoint === peer);
    if (isLost) {
      const warning = 'The target port was posted to itself, and the communication channel was lost';
      require('native:process').process.emitWarning(warning);
    }
    if (peer && !isLost) peer.put(message);
    else discard(message);
    return isOpen && traits.POST_MESSAGE_REPORTS ? Boolean(peer) : undefined;
  }

  start() {
    handles.of(this).setStarted(true);
  }

  /** @param {unknown} callback */
  close(callback) {
    if (typeof callback === 'function') this.once('close', callback);
    handles.of(this).close();
  }

  ref() {
    handles.of(this).setRef(true);
  }

  unref() {
    handles.of(this).setRef(false);
  }

  hasRef() {
    return handles.of(this).isRefed;
  }

  /** @param {number} depth */
  [INSPECT](depth) {
    if (depth < 0) return `[MessagePort${traits.PORT_IS_EMITTER ? '' : ' [EventTarget]'}]`;
    return require('native:run').unsupported('printing a MessagePort');
  }
}

/**
 * A port runs, and keeps the loop alive, while it has a listener for messages.
 * @type {(port: any, isHeard: boolean) => void}
 */
function setHeard(port, isHeard) {
  handles.of(port).setStarted(isHeard);
  handles.of(port).setRef(isHeard);
}

function blankPort() {
  const port = Reflect.construct(face.Base, [], MessagePort);
  port.on('newListener', (/** @type {unknown} */ type) => {
    if (type === 'message' && port.listenerCount(type) === 0) setHeard(port, true);
  });
  port.on('removeListener', (/** @type {unknown} */ type) => {
    if (type === 'message' && port.listenerCount(type) === 0) setHeard(port, false);
  });
  return port;
}

/** @type {(port: object, endpoint: import('../../../web/endpoint').Endpoint) => object} */
function attach(port, endpoint) {
  const handle = new PortHandle(port, endpoint, {
    onMessage: (message) => face.announce(port, message.value, unpackPorts(message)),
    onClose: () => face.announceClose(port),
  });
  handles.all.set(port, handle);
  endpoints.set(port, endpoint);
  face.watch(port, (isHeard) => setHeard(port, isHeard));
  return port;
}

/** @this {any} */
function MessageChannel() {
  if (!new.target) throw typeError('Cannot call constructor without `new`', 'ERR_CONSTRUCT_CALL_REQUIRED');
  [this.port1, this.port2] = Endpoint.pair().map((endpoint) => attach(blankPort(), endpoint));
}

face.defineHandlers(MessagePort);
listMembers(MessagePort);
require('native:surface').apply(MessagePort, 'node:worker_threads.MessagePort');

module.exports = { MessageChannel, MessagePort, attach, blankPort, handles };
