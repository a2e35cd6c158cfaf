// When a port of Node's reads its endpoint: in the poll phase, with a drain after each message.
const { closeHandle, failedDrains, follow, forgoDrain } = require('native:loop');
const poll = require('native:poll');
const { getContext, swapContext } = require('native:run');
const traits = require('native:traits');

/** A poll delivers no more than this, or than what waited at its start. */
const BURST = 1000;

/**
 * @typedef {import('../../../web/endpoint').Endpoint} Endpoint
 * @typedef {import('../../../web/clone').Message} Message
 * @typedef {{ onMessage(message: Message): void, onClose(): void }} Face
 */

class PortHandle {
  isStarted = false;
  isRefed = false;
  isClosing = false;
  /** False once the endpoint is closed or transferred. Until then, even a closing port finishes its burst. */
  isAttached = true;
  context = getContext();
  watcher = poll.watchPort(() => this.deliver(Math.max(BURST, this.endpoint.waiting)));

  /**
   * @param {object} port
   * @param {Endpoint} endpoint
   * @param {Face} face
   */
  constructor(port, endpoint, face) {
    this.port = port;
    this.endpoint = endpoint;
    this.face = face;
    endpoint.owner = this;
    if (endpoint.waiting > 0 || endpoint.isOrphan) this.wake();
  }

  wake() {
    poll.signal(this.watcher);
  }

  /** @param {boolean} isStarted */
  setStarted(isStarted) {
    this.isStarted = isStarted;
    if (isStarted && (this.endpoint.waiting > 0 || this.endpoint.isOrphan)) this.wake();
  }

  /** @param {boolean} isRefed */
  setRef(isRefed) {
    this.isRefed = isRefed;
    poll.setRef(this.watcher, isRefed);
  }

  /** @param {boolean} isWanted whether to take a message, or only to notice that the other end has closed */
  receive(isWanted) {
    if (!this.isAttached) return undefined;
    if (this.endpoint.waiting === 0 && this.endpoint.isOrphan) this.close();
    return isWanted ? this.endpoint.take() : undefined;
  }

  /**
   * A throw, also one from the drain, leaves the rest to the next poll.
   * @param {number} budget
   */
  deliver(budget) {
    const message = budget > 0 ? this.receive(this.isStarted) : this.wake();
    if (!message) return forgoDrain();
    const failures = failedDrains();
    let returned = false;
    follow(() => this.deliver(returned && failedDrains() === failures ? budget - 1 : 0));
    swapContext(this.context);
    this.face.onMessage(message);
    if (!traits.STORAGE_IS_A_FRAME) this.context = getContext();
    returned = true;
  }

  close() {
    if (this.isClosing) return;
    this.isClosing = true;
    poll.unwatch(this.watcher);
    closeHandle(() => {
      if (this.isAttached) this.endpoint.close();
      this.isAttached = this.isRefed = false;
      swapContext(this.context);
      this.face.onClose();
    });
  }

  release() {
    this.isAttached = false;
    this.close();
  }
}

module.exports = { PortHandle };
