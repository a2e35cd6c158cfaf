// What libuv does with TCP sockets. One visit of the loop can call the program several times with a drain after each
// call, so a visit is a generator that yields those calls.
const { closeHandle, defer, follow, forgoDrain } = require('native:loop');
const poll = require('native:poll');
const { getContext, swapContext } = require('native:run');
const traits = require('native:traits');
const { describe } = require('./address');
const { HUNG_UP, READABLE, WRITABLE } = require('./endpoint');

/** @typedef {import('./endpoint').Endpoint} Endpoint */
/** @typedef {Generator<() => void, void, void>} Visit */
/** @typedef {(code: string) => void} Done Passed '' for success. */

const READ_SIZE = 65536;
const READS_PER_POLL = 32;

/** Without a call there is no drain, so the ticks that a throw left behind go on waiting. @param {Visit} visit */
function drive(visit) {
  const step = visit.next();
  if (step.done) return forgoDrain();
  follow(() => drive(visit));
  step.value();
}

/**
 * @template T
 * @param {unknown} context
 * @param {() => T} action
 */
function inContext(context, action) {
  const outer = swapContext(context);
  try {
    return action();
  } finally {
    swapContext(outer);
  }
}

/** @type {(done: Done) => Done} */
function request(done) {
  const context = getContext();
  return (code) => inContext(context, () => done(code));
}

class StreamHandle {
  /** @type {Endpoint | null} */
  endpoint = null;
  family = 4;
  bytesRead = 0;
  bytesWritten = 0;
  /** @type {(result: Uint8Array | string | null) => void} Passed bytes, an error's code, or null at the end. */
  onRead = () => {};

  #watcher = poll.watchDescriptor((events) => drive(this.#visit(events)));
  #isRefed = true;
  #isClosed = false;
  #isReading = false;
  #canWrite = true;
  #awaitsRoom = false;
  #isPending = false;
  #noDelay = false;
  /** @type {Done | null} */
  #connecting = null;
  /** @type {{ rest: Uint8Array, done: Done } | null} */
  #writing = null;
  /** @type {Done | null} */
  #shuttingDown = null;

  get writeQueueSize() {
    return this.#writing?.rest.length ?? 0;
  }

  get isShuttingDown() {
    return this.#shuttingDown !== null;
  }

  get localName() {
    return this.endpoint ? describe(this.endpoint.place, this.family) : null;
  }

  get remoteName() {
    return this.endpoint && !this.endpoint.isBroken ? describe(this.endpoint.peer.place, this.family) : null;
  }

  /** @type {(endpoint: Endpoint, family: number, connected?: Done) => void} */
  open(endpoint, family, connected) {
    this.endpoint = endpoint;
    this.family = family;
    endpoint.onChange = () => poll.setReady(this.#watcher, endpoint.events);
    endpoint.onChange();
    endpoint.setNoDelay(this.#noDelay);
    if (!connected) return;
    this.#connecting = request(connected);
    this.#awaitRoom(true);
  }

  /** @param {boolean} isRefed */
  setRef(isRefed) {
    this.#isRefed = isRefed;
    this.#update();
  }

  /** @param {boolean} noDelay */
  setNoDelay(noDelay) {
    this.#noDelay = noDelay;
    this.endpoint?.setNoDelay(noDelay);
  }

  /** @param {boolean} isReading */
  setReading(isReading) {
    this.#isReading = isReading;
    this.#update();
  }

  /**
   * Returns an error's code, '' if all is written, or null if `done` will be called.
   * @type {(bytes: Uint8Array, done: Done) => string | null}
   */
  write(bytes, done) {
    this.bytesWritten += bytes.length;
    const sent = this.endpoint ? this.endpoint.send(bytes) : 'EBADF';
    if (traits.NET_EVERY_WRITE_IS_PENDING) this.#visitWhenPending();
    if (typeof sent === 'string' && !traits.NET_WRITE_FAILS_LATE) return sent;
    if (sent === bytes.length) return '';
    this.#writing = { rest: typeof sent === 'string' ? bytes : bytes.subarray(sent), done: request(done) };
    this.endpoint?.onChange();
    this.#awaitRoom(true);
    return null;
  }

  /**
   * Returns whether `done` will be called.
   * @param {Done} done
   */
  shutdown(done) {
    if (!this.endpoint || !this.#canWrite) return false;
    this.#canWrite = false;
    this.#shuttingDown = request(done);
    if (traits.NET_SHUTDOWN_IS_PENDING) this.#visitWhenPending();
    this.#awaitRoom(this.#awaitsRoom || !traits.NET_SHUTDOWN_IS_PENDING);
    return true;
  }

  /** @type {(closed?: () => void, resets?: boolean) => void} */
  close(closed, resets = false) {
    this.#isClosed = true;
    this.#isReading = false;
    poll.unwatch(this.#watcher);
    this.endpoint?.close(resets);
    closeHandle(() => drive(this.#finishClosing(closed)));
  }

  #visitWhenPending() {
    if (this.#isPending) return;
    this.#isPending = true;
    defer(() => {
      this.#isPending = false;
      drive(this.#visit(WRITABLE));
    });
  }

  /** @param {boolean} awaitsRoom */
  #awaitRoom(awaitsRoom) {
    this.#awaitsRoom = awaitsRoom;
    this.#update();
  }

  /** A request keeps the loop alive even if its handle is unref'd. */
  #update() {
    const events = (this.#isReading ? READABLE : 0) | (this.#awaitsRoom ? WRITABLE : 0);
    poll.want(this.#watcher, events && events | HUNG_UP);
    const hasRequest = Boolean(this.#connecting || this.#writing || this.#shuttingDown);
    poll.setRef(this.#watcher, hasRequest || (this.#isRefed && this.#isReading));
  }

  /** @type {(events: number) => Visit} */
  *#visit(events) {
    const { endpoint } = this;
    if (this.#isClosed || !endpoint) return;
    const connected = this.#connecting;
    if (connected) {
      this.#connecting = null;
      this.#awaitRoom(false);
      yield () => connected(endpoint.takeError());
      return;
    }
    if (events & (READABLE | HUNG_UP)) yield* this.#read(endpoint, Boolean(events & HUNG_UP));
    if (events & (WRITABLE | HUNG_UP) && !this.#isClosed) yield* this.#flush(endpoint);
  }

  /** @type {(endpoint: Endpoint, isHungUp: boolean) => Visit} */
  *#read(endpoint, isHungUp) {
    for (let count = 0; count < READS_PER_POLL && this.#isReading; count++) {
      const result = endpoint.receive(READ_SIZE);
      if (result === undefined) return;
      if (result === null || typeof result === 'string') {
        yield () => this.#endReading(result);
        return;
      }
      this.bytesRead += result.length;
      yield () => this.onRead(result);
      if (result.length === READ_SIZE) continue;
      if (isHungUp && this.#isReading && traits.NET_HANG_UP_ENDS_READ) yield () => this.#endReading(null);
      return;
    }
  }

  /** @param {string | null} code */
  #endReading(code) {
    this.setReading(false);
    this.onRead(code);
  }

  /** @type {(endpoint: Endpoint) => Visit} */
  *#flush(endpoint) {
    const writing = this.#writing;
    if (writing) {
      const sent = endpoint.send(writing.rest);
      endpoint.onChange();
      if (typeof sent === 'number') writing.rest = writing.rest.subarray(sent);
      if (typeof sent === 'number' && writing.rest.length) return;
      this.#writing = null;
      this.#visitWhenPending();
      yield () => writing.done(typeof sent === 'string' ? sent : '');
    }
    if (this.#writing || this.#isClosed) return;
    const done = this.#shuttingDown;
    this.#shuttingDown = null;
    this.#awaitRoom(false);
    if (!done) return;
    endpoint.shutdown();
    yield () => done('');
  }

  /** @type {(closed?: () => void) => Visit} */
  *#finishClosing(closed) {
    for (const done of [this.#connecting, this.#writing?.done, this.#shuttingDown]) {
      if (done) yield () => done('ECANCELED');
    }
    if (closed) yield closed;
  }
}

class ServerHandle {
  #listener;
  #watcher;

  /**
   * @param {import('./network').Listener} listener
   * @param {number} family
   * @param {(handle: StreamHandle) => void} onConnection
   */
  constructor(listener, family, onConnection) {
    this.#listener = listener;
    this.localName = describe(listener.place, family);
    this.#watcher = poll.watchDescriptor(() => drive(this.#accept(family, onConnection)));
    listener.onChange = () => poll.setReady(this.#watcher, listener.events);
    poll.want(this.#watcher, READABLE);
  }

  /** @param {boolean} isRefed */
  setRef(isRefed) {
    poll.setRef(this.#watcher, isRefed);
  }

  close() {
    poll.unwatch(this.#watcher);
    this.#listener.close();
    closeHandle(forgoDrain);
  }

  /** @type {(family: number, onConnection: (handle: StreamHandle) => void) => Visit} */
  *#accept(family, onConnection) {
    do {
      const endpoint = this.#listener.accept();
      if (!endpoint) return;
      // The handle is made before the server's callback is entered, so it does not inherit the server's context.
      const handle = inContext(undefined, () => new StreamHandle());
      handle.open(endpoint, family);
      yield () => onConnection(handle);
    } while (!traits.NET_ONE_ACCEPT_PER_POLL);
  }
}

module.exports = { ServerHandle, StreamHandle };
