// When the messages that wait at a port get their tasks.
const { choose, messageAt, queueAfterTrip, queueAtPort } = require('native:messages');
const traits = require('native:traits');
const { unpackPorts } = require('./cloning');

/** @typedef {import('../../web/clone').Message} Message */

const [CHROME, FIREFOX, STANDARD] = [0, 1, 2];

/** @type {number | undefined} */
let chosen;
/** Whose rules ports follow. A model that allows all of them chooses when they first differ. */
const rules = () => (chosen ??= traits.PORT_RULES === STANDARD ? choose(STANDARD + 1) : traits.PORT_RULES);

/** @type {WeakSet<object>} the channels whose messages leave the page on their way */
const shipped = new WeakSet();

/** @param {() => void} action */
// eslint-disable-next-line require-yield -- a task that dispatches no event
function* silently(action) {
  action();
}

/** The owner of an endpoint, as loop/web/endpoint.js knows it. */
class PortQueue {
  isStarted = false;
  isClosing = false;
  isConnected = true;
  isRunning = false;
  tasks = 0;
  /** @type {Message | undefined} one that stayed behind when the port was transferred */
  leftover;

  /**
   * @param {object} port
   * @param {import('../../web/endpoint').Endpoint} endpoint
   */
  constructor(port, endpoint) {
    this.port = port;
    this.endpoint = endpoint;
    endpoint.owner = this;
    if (!shipped.has(endpoint.group)) return;
    this.isConnected = false;
    queueAfterTrip(silently(() => this.connect()));
  }

  get waiting() {
    return this.endpoint.owner === this && this.isStarted && this.isConnected ? this.endpoint.waiting : 0;
  }

  /** Whether it still has a channel to post to. */
  get isEntangled() {
    return this.endpoint.owner === this && this.endpoint.group.has(this.endpoint);
  }

  connect() {
    this.isConnected = true;
    this.wake();
  }

  start() {
    this.isStarted = true;
    this.wake();
  }

  wake() {
    if (!this.isRunning) this.queue(1);
    if (this.waiting > this.tasks && rules() === STANDARD) this.queue(Infinity);
  }

  /** @param {number} most how many tasks it may then have */
  queue(most) {
    for (; this.tasks < Math.min(most, this.waiting); this.tasks++) queueAtPort(this.deliver());
  }

  *deliver() {
    this.tasks--;
    const message = this.waiting ? this.endpoint.take() : this.leftover;
    this.leftover = undefined;
    if (!message) return;
    this.isRunning = true;
    yield messageAt(this.port, message.value, unpackPorts(message));
    this.isRunning = false;
    this.queue(this.waiting > 1 && rules() !== FIREFOX ? Infinity : 1);
  }

  /** @param {Message} message */
  post(message) {
    const [peer] = this.isEntangled ? this.endpoint.peers : [];
    if (peer && shipped.has(peer.group)) queueAfterTrip(silently(() => peer.put(message)));
    else peer?.put(message);
  }

  release() {
    if (rules() !== FIREFOX) return;
    shipped.add(this.endpoint.group);
    if (this.tasks) this.leftover = this.endpoint.take();
  }

  close() {
    if (!this.isEntangled) return;
    this.isClosing = Boolean(traits.CLOSED_PORT_IS_DETACHED);
    if (this.endpoint.waiting && rules() === CHROME) this.endpoint.close();
    else this.endpoint.group.delete(this.endpoint);
  }
}

module.exports = { PortQueue };
