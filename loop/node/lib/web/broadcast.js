// Node's BroadcastChannel. It listens from the start, so it keeps the loop alive until it is closed.
const traits = require('native:traits');
const { Endpoint } = require('../../../web/endpoint');
const { pack } = require('./cloning');
const { EventTarget, defineHandler } = require('./event-target');
const { PortHandle } = require('./handle');
const { hiddenState, listMembers, printAs, requireArguments } = require('./interface');

const channels = hiddenState('BroadcastChannel');

class BroadcastChannel extends EventTarget {
  /** @param {unknown} name */
  constructor(name) {
    requireArguments(arguments.length, 'name');
    super();
    const text = `${name}`;
    const handle = new PortHandle(this, Endpoint.join(text), {
      onMessage: ({ value }) => this.dispatchEvent(require('./message-event').messageEvent('message', value)),
      onClose() {},
    });
    handle.setStarted(true);
    handle.setRef(true);
    channels.all.set(this, { name: text, handle });
  }

  get name() {
    return channels.of(this).name;
  }

  close() {
    channels.of(this).handle.setStarted(false);
    channels.of(this).handle.close();
  }

  /** @param {unknown} value */
  postMessage(value) {
    const { handle } = channels.of(this);
    requireArguments(arguments.length, 'message');
    if (handle.isClosing) {
      const name = traits.CLOSED_BROADCAST_IS_INVALID_STATE ? 'InvalidStateError' : 'Error';
      throw new (require('./dom-exception').DOMException)('BroadcastChannel is closed.', name);
    }
    const message = pack(value);
    for (const peer of handle.endpoint.peers) peer.put(pack(message.value));
  }

  ref() {
    channels.of(this).handle.setRef(true);
    return this;
  }

  unref() {
    channels.of(this).handle.setRef(false);
    return this;
  }
}

listMembers(BroadcastChannel, ['ref', 'unref']);
defineHandler(BroadcastChannel, 'message');
defineHandler(BroadcastChannel, 'messageerror');
printAs(BroadcastChannel, (channel) => ({ name: channel.name, active: !channels.of(channel).handle.isClosing }));

module.exports = { BroadcastChannel, channels };
