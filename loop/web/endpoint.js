// One end of a channel: the messages that wait there, and the ends that it posts to. It outlives its port when that
// is transferred. When messages are delivered is up to its owner.

/**
 * @typedef {import('./clone').Message} Message
 * @typedef {object} Owner
 * @property {object} port
 * @property {boolean} isClosing
 * @property {() => void} wake something has arrived
 * @property {() => void} release the endpoint has been transferred
 */

/** @type {Map<string, Set<Endpoint>>} */
const broadcasts = new Map();

class Endpoint {
  /** @type {Owner | undefined} none while it travels in a message */
  owner;
  /** Whether the other end of a pair has closed. That counts once the messages have been read. */
  isOrphan = false;
  /** @type {(Message | undefined)[]} */
  #inbox = [];
  #read = 0;

  /**
   * @param {Set<Endpoint>} group
   * @param {boolean} isPaired
   */
  constructor(group, isPaired) {
    this.group = group.add(this);
    this.isPaired = isPaired;
  }

  static pair() {
    const group = new Set();
    return [new Endpoint(group, true), new Endpoint(group, true)];
  }

  /** @param {string} name of a BroadcastChannel */
  static join(name) {
    const group = broadcasts.get(name) ?? new Set();
    broadcasts.set(name, group);
    return new Endpoint(group, false);
  }

  get waiting() {
    return this.#inbox.length - this.#read;
  }

  /** The other ends, oldest first. */
  get peers() {
    return [...this.group].filter((peer) => peer !== this);
  }

  /** @param {object} port */
  isOpenAt(port) {
    return this.owner?.port === port && !this.owner.isClosing;
  }

  /** @param {Message} message */
  put(message) {
    this.#inbox.push(message);
    this.owner?.wake();
  }

  take() {
    if (this.waiting === 0) return undefined;
    const message = this.#inbox[this.#read];
    this.#inbox[this.#read++] = undefined;
    if (this.waiting === 0) this.#inbox.length = this.#read = 0;
    return message;
  }

  handOver() {
    this.owner?.release();
    this.owner = undefined;
    return this;
  }

  /** Leaves the channel. The ports in messages that nobody will read go with it. */
  close() {
    if (!this.group.delete(this)) return;
    for (const peer of this.isPaired ? this.group : []) {
      peer.isOrphan = true;
      peer.owner?.wake();
    }
    for (let message; (message = this.take()); ) discard(message);
  }
}

/** @param {Message} message */
function discard(message) {
  for (const { endpoint } of message.ports) endpoint.close();
}

module.exports = { Endpoint, discard };
