// map(), filter(), toArray() and the other operators of a Readable. Each `await` is a microtask that programs can see.
const traits = require('native:traits');
const { abortError, codedError } = require('../errors');
const validators = require('../validators');
const { noop } = require('./base');
const Queue = require('./queue');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./base').Options | undefined} Options */
/** @typedef {(stream: AnyStream, callback: any, options?: Options) => any} Operator */

const SKIP = Symbol('skip');
const END = Symbol('end');
const newController = () => new /** @type {any} */ (globalThis).AbortController();

/** @type {(callback: unknown, name?: string) => void} */
function checkCallback(callback, name = 'fn') {
  if (typeof callback === 'function') return;
  throw validators.badType(
    name,
    traits.OPERATORS_NAME_ASYNC_FUNCTION ? ['Function', 'AsyncFunction'] : 'Function',
    callback,
  );
}

/** @param {Options} options */
function signalOf(options) {
  if (options != null) validators.validateObject(options, 'options');
  validators.validateAbortSignal(options?.signal ?? undefined, 'options.signal');
  return options?.signal;
}

/** @type {(signal: any, shown?: object) => void} */
function obey(signal, shown = {}) {
  if (signal?.aborted) throw abortError(shown);
}

/** Runs a callback on a stream's values, several at once, and keeps the results in order. */
class Mapper {
  /**
   * @param {Function} callback
   * @param {Options} options
   */
  constructor(callback, options) {
    if (!traits.OPERATORS_ARE_SETTLED)
      require('native:run').unsupported('map() of a stream, and the operators built on it, before Node 18');
    checkCallback(callback);
    this.callback = callback;
    this.signal = signalOf(options) ?? newController().signal;
    this.width = Math.floor(options?.concurrency ?? 1);
    const spare = Math.floor(options?.highWaterMark ?? this.width - 1);
    validators.validateInteger(this.width, 'options.concurrency', 1);
    validators.validateInteger(spare, 'options.highWaterMark', 0);
    this.capacity = this.width + spare;
    this.results = new Queue();
    this.running = 0;
    this.isDone = false;
    /** @type {(value?: unknown) => void} */
    this.wakeProducer = noop;
    this.wakeConsumer = this.wakeProducer;
  }

  hasRoom() {
    return this.running < this.width && this.results.length < this.capacity;
  }

  offerRoom() {
    if (!this.isDone && this.hasRoom()) this.wakeProducer();
  }

  /** @param {Promise<unknown>} result */
  track(result) {
    this.running++;
    result.then(
      () => {
        this.running--;
        this.offerRoom();
      },
      () => (this.isDone = true),
    );
    this.results.push(result);
  }

  /** @param {unknown} value */
  start(value) {
    try {
      this.track(Promise.resolve(this.callback.call(undefined, value, { signal: this.signal })));
    } catch (error) {
      this.track(Promise.reject(error));
    }
    this.wakeConsumer();
  }

  /** @param {AnyStream} stream */
  async produce(stream) {
    try {
      for await (const value of stream) {
        if (this.isDone) return;
        obey(this.signal);
        this.start(value);
        if (!this.isDone && !this.hasRoom()) await new Promise((resolve) => (this.wakeProducer = resolve));
      }
      this.results.push(END);
    } catch (error) {
      this.track(Promise.reject(error));
    } finally {
      this.isDone = true;
      this.wakeConsumer();
    }
  }

  /** @param {AnyStream} stream */
  async *consume(stream) {
    this.produce(stream);
    try {
      for (;;) {
        if (this.results.length === 0) await new Promise((resolve) => (this.wakeConsumer = resolve));
        if (this.results.length === 0) continue;
        const value = await this.results.first();
        if (value === END) return;
        obey(this.signal);
        if (value !== SKIP) yield value;
        this.results.shift();
        this.offerRoom();
      }
    } finally {
      this.isDone = true;
      this.wakeProducer();
    }
  }
}

/** @type {Operator} */
const map = (stream, callback, options) => new Mapper(callback, options).consume(stream);

/** @type {Operator} */
function filter(stream, test, options) {
  checkCallback(test);
  /** @type {(value: unknown, extras: unknown) => Promise<unknown>} */
  const keep = async (value, extras) => ((await test(value, extras)) ? value : SKIP);
  return map(stream, keep, options);
}

/** @type {(stream: AnyStream, test: any, options: Options, answer: (found: unknown[]) => unknown) => Promise<unknown>} */
async function search(stream, test, options, answer) {
  for await (const value of filter(stream, test, options)) return answer([value]);
  return answer([]);
}

/** @type {Operator} */
const some = (stream, test, options) => search(stream, test, options, (found) => found.length > 0);

/** @param {AsyncIterable<any>} lists */
async function* flatten(lists) {
  for await (const list of lists) {
    // The library is compiled once for all models, so its `yield*` is always the newer one.
    if (traits.YIELD_STAR_AWAITS_VALUES) for await (const item of list) yield item;
    else yield* list;
  }
}

/** @type {(stream: AnyStream, first: number, end: number, signal: any) => AsyncGenerator<unknown>} */
async function* slice(stream, first, end, signal) {
  let index = 0;
  obey(signal);
  for await (const value of stream) {
    obey(signal);
    if (index >= first && index < end) yield value;
    if (index++ + (traits.OPERATORS_ARE_SETTLED ? 1 : 0) >= end) return;
  }
}

/** @param {unknown} value */
function asCount(value) {
  const count = Number(value) || 0;
  if (count < 0) throw validators.badRange('number', '>= 0', count);
  return count;
}

/** Those that give an iterable, of which a stream is made. @type {Record<string, Operator>} */
const lazy = {
  map,
  filter,
  flatMap: (stream, callback, options) => flatten(map(stream, callback, options)),
  drop: (stream, count, options) => slice(stream, asCount(count), Infinity, signalOf(options)),
  take: (stream, count, options) => slice(stream, 0, asCount(count), signalOf(options)),
};

/** Those that give a promise. @type {Record<string, (stream: AnyStream, ...values: any[]) => Promise<unknown>>} */
const eager = {
  some,
  find: (stream, test, options) => search(stream, test, options, ([value]) => value),

  async every(stream, test, options) {
    checkCallback(test);
    return !(await some(stream, async (/** @type {unknown[]} */ ...values) => !(await test(...values)), options));
  },

  async forEach(stream, callback, options) {
    checkCallback(callback);
    /** @type {(value: unknown, extras: unknown) => Promise<unknown>} */
    const visit = async (value, extras) => {
      await callback(value, extras);
      return SKIP;
    };
    await map(stream, visit, options).next();
  },

  async reduce(stream, reducer, ...rest) {
    checkCallback(reducer, 'reducer');
    if (signalOf(rest[1])) require('native:run').unsupported('reduce() of a stream with a signal');
    const controller = newController();
    const total = rest.slice(0, 1);
    try {
      for await (const value of stream) {
        total[0] = total.length === 0 ? value : await reducer(total[0], value, { signal: controller.signal });
      }
    } finally {
      controller.abort();
    }
    if (total.length > 0) return total[0];
    throw codedError(TypeError, 'ERR_MISSING_ARGS', 'Reduce of an empty stream requires an initial value');
  },

  async toArray(stream, options) {
    const signal = signalOf(options);
    const values = [];
    for await (const value of stream) {
      obey(signal, signal);
      values.push(value);
    }
    return values;
  },
};

module.exports = { eager, lazy };
