// events.on(): the events of one name as an async iterator.
const traits = require('native:traits');
const { badType, validateInteger } = require('../validators');
const { abortError, listen, liveSignal } = require('./waiting');

const WATER_MARKS = Symbol.for('nodejs.watermarkData');
const AsyncIteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}).prototype);

/** @type {(value: unknown, done: boolean) => object} */
const step = (value, done) => (traits.ITERATOR_STEP_STARTS_WITH_DONE ? { done, value } : { value, done });

/** @param {any} options */
function flowOptions(options) {
  const given = (traits.EVENTS_ON_HAS_FLOW_CONTROL && options) || {};
  const high = given.highWaterMark ?? given.highWatermark ?? Number.MAX_SAFE_INTEGER;
  const low = given.lowWaterMark ?? given.lowWatermark ?? 1;
  validateInteger(high, 'options.highWaterMark', 1);
  validateInteger(low, 'options.lowWaterMark', 1);
  return { high, low, closers: given.close ?? [] };
}

/** Events that wait for a reader, or readers that wait for an event. */
class Mailbox {
  /** @type {unknown[][]} */
  events = [];
  /** @type {{ resolve: (step: object) => void, reject: (error: unknown) => void }[]} */
  readers = [];
  /** @type {(() => void)[]} */
  stops = [];
  /** @type {unknown} */
  error = null;
  isPaused = false;
  isClosed = false;

  /**
   * @param {any} source
   * @param {{ high: number, low: number }} marks
   */
  constructor(source, marks) {
    this.source = source;
    this.marks = marks;
  }

  /** @param {unknown[]} values */
  put(values) {
    const reader = this.readers.shift();
    if (reader) {
      reader.resolve(step(values, false));
    } else if (this.events.push(values) > this.marks.high && !this.isPaused) {
      this.isPaused = true;
      this.source.pause();
    }
  }

  take() {
    const { events, error } = this;
    if (events.length > 0) {
      const values = events.shift();
      if (this.isPaused && events.length < this.marks.low) {
        this.source.resume();
        this.isPaused = false;
      }
      return Promise.resolve(step(values, false));
    }
    this.error = null;
    if (error) return Promise.reject(error);
    return this.isClosed ? this.close() : new Promise((resolve, reject) => this.readers.push({ resolve, reject }));
  }

  /** @param {unknown} error */
  fail(error) {
    const reader = this.readers.shift();
    if (reader) reader.reject(error);
    else this.error = error;
    this.close();
  }

  stopListening() {
    const stops = this.stops.splice(0);
    for (const stop of traits.EVENTS_ON_HAS_FLOW_CONTROL ? stops.reverse() : stops) stop();
  }

  close() {
    this.stopListening();
    this.isClosed = true;
    if (traits.CLOSED_ITERATOR_LEAVES_PAUSED) this.isPaused = false;
    for (const reader of this.readers.splice(0)) reader.resolve(step(undefined, true));
    return Promise.resolve(step(undefined, true));
  }

  /** @param {unknown} error what the reader throws in */
  interrupt(error) {
    if (!(error instanceof Error)) throw badType('EventEmitter.AsyncIterator', 'Error', error);
    if (traits.EVENTS_ON_HAS_FLOW_CONTROL) return this.fail(error);
    this.error = error;
    return this.stopListening();
  }
}

/** @param {Mailbox} box */
const gaugeOf = (box) => ({
  get size() {
    return box.events.length;
  },
  low: box.marks.low,
  high: box.marks.high,
  get isPaused() {
    return box.isPaused;
  },
});

/** @type {(source: any, name: string | symbol, options: unknown) => object} */
function on(source, name, options) {
  const signal = liveSignal(options);
  const flow = flowOptions(options);
  const box = new Mailbox(source, flow);
  box.stops.push(listen(source, name, (/** @type {unknown[]} */ ...values) => box.put(values)));
  if (name !== 'error' && typeof source.on === 'function') box.stops.push(listen(source, 'error', box.fail.bind(box)));
  for (const closer of flow.closers) box.stops.push(listen(source, closer, () => box.close()));
  if (signal) box.stops.push(listen(signal, 'abort', () => box.fail(abortError(signal)), true));
  const iterator = {
    __proto__: AsyncIteratorPrototype,
    next: () => box.take(),
    return: () => box.close(),
    throw: (/** @type {unknown} */ error) => box.interrupt(error),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
  return traits.EVENTS_ON_HAS_FLOW_CONTROL ? Object.assign(iterator, { [WATER_MARKS]: gaugeOf(box) }) : iterator;
}

module.exports = { on };
