// A page's BroadcastChannel.
const { messageAt, origin, queueAfterTrip } = require('native:messages');
const { Endpoint } = require('../../web/endpoint');
const { pack, unpackPorts } = require('./cloning');
const host = require('./host');
const { about, domException, either, hiddenState, requireArguments } = require('./idl');

const API = 'BroadcastChannel.postMessage';
const channels = hiddenState();
/** @type {WeakMap<Endpoint, object>} the open channels */
const open = new WeakMap();

/** @type {(endpoint: Endpoint, message: import('../../web/clone').Message) => import('native:page').Steps} */
function* deliver(endpoint, message) {
  const channel = open.get(endpoint);
  if (channel) yield messageAt(channel, pack(API, message.value).value, unpackPorts(message), origin);
}

class BroadcastChannel extends host.EventTarget {
  /** @param {unknown} given */
  constructor(given) {
    requireArguments('BroadcastChannel', arguments.length);
    super();
    const name = `${given}`;
    const endpoint = Endpoint.join(name);
    channels.all.set(this, { name, endpoint });
    open.set(endpoint, this);
  }

  get name() {
    return channels.of(this).name;
  }

  /** @param {unknown} value */
  postMessage(value) {
    const { endpoint } = channels.of(this);
    requireArguments(API, arguments.length);
    if (!open.has(endpoint)) {
      const firefox = 'An attempt was made to use an object that is not, or is no longer, usable';
      throw domException(either(about(API, 'Channel is closed'), firefox), 'InvalidStateError');
    }
    const message = pack(API, value);
    for (const peer of endpoint.peers) queueAfterTrip(deliver(peer, message));
  }

  close() {
    const { endpoint } = channels.of(this);
    open.delete(endpoint);
    endpoint.close();
  }
}

host.defineHandler(BroadcastChannel, 'message');
host.defineHandler(BroadcastChannel, 'messageerror');
host.publish(BroadcastChannel);

module.exports = { BroadcastChannel };
