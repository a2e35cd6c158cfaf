// One end of a TCP connection over Linux's loopback, where whatever is sent arrives within the call that sends it.
// Only Nagle's algorithm holds bytes back: a small write waits while an earlier one is unacknowledged.
const { arrival, timeLeft } = require('native:run');
const { Buffer } = require('../buffer');
const { clearTimeout, setTimeout } = require('../timers');

const READABLE = 1;
const WRITABLE = 2;
const HUNG_UP = 4;

/** What the two kernel buffers of one direction hold together. */
const CAPACITY = 2.5 * 1024 * 1024;
const FULL_SEGMENT = 32 * 1024;
const FIRST_SEGMENT_GUESS = 536;
const QUICK_ACKS = 16;
const ACK_DELAY_MS = 40;
/** The kernel's timers fire up to one of its ticks late. */
const KERNEL_TICK_MS = 4;
const IDLE_MS = 200;

/** @typedef {{ host: string, port: number }} Place */

class Endpoint {
  /** @type {Endpoint} */
  peer = this;
  onChange = () => {};
  /** The error that the next call reports. */
  error = '';
  isBroken = false;
  #isClosed = false;
  #hasSentEnd = false;
  #hasReceivedEnd = false;

  /** @type {Uint8Array[]} */
  #inbox = [];
  #inboxHead = 0;
  #unread = 0;

  /** @type {Uint8Array[]} */
  #held = [];
  #heldSize = 0;
  #noDelay = false;

  /** Bytes and segments that were received and not yet acknowledged. */
  #owedBytes = 0;
  #owedSegments = 0;
  #largestSegment = FIRST_SEGMENT_GUESS;
  #quickAcks = 0;
  /** @type {import('native:run').Moment | null} When the last arrival must be acknowledged. */
  #ackDue = null;
  /** Whether this end has been answering promptly, so that acknowledgements wait to ride on the next answer. */
  #isInteractive = false;
  /** @type {unknown} */
  #ackTimer = null;

  /** @param {Place} place */
  constructor(place) {
    this.place = place;
  }

  get events() {
    if (this.isBroken || (this.#hasSentEnd && this.#hasReceivedEnd)) return READABLE | WRITABLE | HUNG_UP;
    const isWritable = this.#hasSentEnd || this.#room >= CAPACITY / 3;
    return (this.#unread || this.#hasReceivedEnd ? READABLE : 0) | (isWritable ? WRITABLE : 0);
  }

  get #room() {
    return CAPACITY - this.peer.#unread - this.#heldSize;
  }

  takeError() {
    const { error } = this;
    this.error = '';
    return error;
  }

  /**
   * Returns how many bytes it took, or an error's code.
   * @param {Uint8Array} bytes
   */
  send(bytes) {
    if (this.isBroken || this.#hasSentEnd) return this.takeError() || 'EPIPE';
    const size = Math.min(bytes.length, this.#room);
    if (size === 0) return 0;
    this.#held.push(new Uint8Array(bytes.subarray(0, size)));
    this.#heldSize += size;
    if (this.#noDelay || !this.peer.#owedBytes || this.#heldSize >= FULL_SEGMENT) this.#transmit();
    else this.peer.#acknowledgeLater();
    return size;
  }

  /**
   * Returns bytes, null at the end of the stream, an error's code, or undefined if there is nothing yet.
   * @param {number} most
   */
  receive(most) {
    // The kernel's timer does not wait for the loop.
    if (this.#ackTimer) this.#acknowledgeLater();
    if (this.#unread) return this.#takeBytes(Math.min(most, this.#unread));
    if (this.#hasReceivedEnd) return null;
    return this.isBroken ? this.takeError() || null : undefined;
  }

  /** @param {boolean} noDelay */
  setNoDelay(noDelay) {
    this.#noDelay = noDelay;
    if (noDelay) this.#transmit();
  }

  shutdown() {
    this.#transmit();
    if (this.isBroken || this.#hasSentEnd) return;
    this.#hasSentEnd = this.peer.#hasReceivedEnd = true;
    this.#acknowledge();
    this.peer.#acknowledge();
    this.peer.onChange();
    this.onChange();
  }

  /** @param {boolean} resets */
  close(resets) {
    this.onChange = () => {};
    const isOver = this.#hasSentEnd && this.#hasReceivedEnd;
    if (!isOver && (resets || this.#unread)) this.peer.#reset();
    else this.shutdown();
    this.#isClosed = true;
    this.#inbox = [];
    this.#unread = 0;
  }

  #reset() {
    if (this.isBroken) return;
    this.isBroken = this.peer.isBroken = true;
    this.error = this.#hasReceivedEnd ? 'EPIPE' : 'ECONNRESET';
    this.onChange();
  }

  /** @param {number} size */
  #takeBytes(size) {
    const bytes = Buffer.alloc(size);
    for (let filled = 0; filled < size; ) {
      const chunk = this.#inbox[this.#inboxHead];
      const part = chunk.subarray(0, size - filled);
      bytes.set(part, filled);
      filled += part.length;
      if (part.length < chunk.length) this.#inbox[this.#inboxHead] = chunk.subarray(part.length);
      else this.#inboxHead++;
    }
    if (this.#inboxHead * 2 >= this.#inbox.length) {
      this.#inbox.splice(0, this.#inboxHead);
      this.#inboxHead = 0;
    }
    this.#unread -= size;
    if (!this.#unread && (!this.#isInteractive || this.#owedSegments > 1)) this.#acknowledge();
    this.onChange();
    this.peer.onChange();
    return bytes;
  }

  #transmit() {
    const [chunks, size] = [this.#held, this.#heldSize];
    if (!size || this.isBroken) return;
    this.#held = [];
    this.#heldSize = 0;
    if (this.peer.#isClosed) return this.#reset();
    this.#isInteractive ||= this.#timeLeft() > 0;
    this.peer.#arrive(chunks, size);
    this.#acknowledge();
  }

  /** @type {(chunks: Uint8Array[], size: number) => void} */
  #arrive(chunks, size) {
    for (const chunk of chunks) this.#inbox.push(chunk);
    this.#unread += size;
    this.#owedBytes += size;
    this.#owedSegments++;
    this.#largestSegment = Math.min(FULL_SEGMENT, Math.max(this.#largestSegment, size));
    if (!this.#timeLeft(IDLE_MS - ACK_DELAY_MS)) this.#quickAcks = QUICK_ACKS;
    this.#ackDue = arrival(ACK_DELAY_MS, ACK_DELAY_MS + KERNEL_TICK_MS / 2, ACK_DELAY_MS + KERNEL_TICK_MS);
    this.onChange();
    if ((this.#quickAcks && !this.#isInteractive) || this.#owedBytes > this.#largestSegment) this.#acknowledge();
  }

  #acknowledge() {
    if (!this.#owedBytes) return;
    this.#owedBytes = this.#owedSegments = 0;
    if (this.#quickAcks) this.#quickAcks--;
    clearTimeout(this.#ackTimer);
    this.#ackTimer = null;
    this.peer.#transmit();
  }

  /** The kernel's timer matters only once bytes wait for it, so it is not started before. */
  #acknowledgeLater() {
    const expire = () => {
      this.#isInteractive = false;
      this.#acknowledge();
    };
    const left = this.#timeLeft();
    if (!left) expire();
    else this.#ackTimer ??= setTimeout(expire, left).unref();
  }

  #timeLeft(delay = 0) {
    return this.#ackDue ? timeLeft(this.#ackDue, delay) : 0;
  }
}

module.exports = { Endpoint, HUNG_UP, READABLE, WRITABLE };
