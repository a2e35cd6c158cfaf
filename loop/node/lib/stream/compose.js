// Duplex.from and compose(). Each `await` and `then` here is a microtask that programs can see.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { unsupported } = require('native:run');
const { abortError } = require('../errors');
const { badType, badValue } = require('../validators');
const { errors, noop, streamError } = require('./base');
const { Duplex } = require('./duplex');
const Facade = require('./facade');
const { finished } = require('./finished');
const { from } = require('./from');
const kinds = require('./kinds');
const { tearDown } = require('./teardown');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(error?: unknown) => void} Done */

const BODIES = [
  'Blob',
  'ReadableStream',
  'WritableStream',
  'Stream',
  'Iterable',
  'AsyncIterable',
  'Function',
  '{ readable, writable } pair',
  'Promise',
];

/** @type {(sink: AnyStream, given: AnyStream) => AnyStream} */
function fromPair(sink, given) {
  const source = given && typeof given.read !== 'function' ? require('./legacy').wrapped(given) : given;
  const facade = new Facade(sink, source);
  /** @type {(stream: AnyStream, victim: AnyStream) => void} */
  const watch = (stream, victim) =>
    void finished(stream, {}, (error) => {
      if (error) tearDown(victim, error);
      facade.settle(error);
    });
  if (facade.writes) {
    watch(sink, source);
    facade.forwardWrites();
    sink.on('finish', () => facade.wake('finish'));
  }
  if (facade.reads) {
    watch(source, traits.DUPLEX_FROM_SPREADS_FAILURE ? sink : source);
    facade.forwardReads();
  }
  facade.forwardDestruction((error, isSettled) => isSettled || [sink, source].forEach((part) => tearDown(part, error)));
  return facade.stream;
}

/** Turns the writes to a stream into an async iterable. */
class Inbox {
  constructor() {
    this.controller = new /** @type {any} */ (globalThis).AbortController();
    /** @type {(letter: { chunk?: unknown, isLast?: boolean, callback: Done }) => void} */
    this.post = noop;
    this.letter = this.expect();
    /** @type {Record<string, (...values: any[]) => void>} */
    this.hooks = {
      write: (chunk, _encoding, callback) => this.post({ chunk, callback }),
      final: (callback) => this.post({ isLast: true, callback }),
      destroy: (error, callback) => {
        this.controller.abort(traits.DUPLEX_FROM_SPREADS_FAILURE ? error : undefined);
        if (traits.DUPLEX_FROM_SPREADS_FAILURE) this.post({ isLast: true, callback: noop });
        callback(error);
      },
    };
  }

  /** @returns {Promise<any>} */
  expect() {
    return new Promise((resolve) => (this.post = resolve));
  }

  async *chunks() {
    for (;;) {
      const { chunk, isLast, callback } = await this.letter;
      nextTick(callback);
      if (isLast) return;
      if (this.controller.signal.aborted) throw abortError(this.controller.signal);
      this.letter = this.expect();
      yield chunk;
    }
  }
}

/** @type {(result: PromiseLike<unknown>, inbox: Inbox) => AnyStream} */
function fromConsumer(result, { hooks }) {
  let isEnding = false;
  const outcome = result.then(
    (value) => {
      if (value != null) throw errors().badReturn('nully', 'body', value);
      if (!isEnding && traits.DUPLEX_FROM_ENDS_WITH_CONSUMER) tearDown(stream);
    },
    (error) => tearDown(stream, error),
  );
  /** @param {Done} callback */
  const final = (callback) => {
    isEnding = true;
    hooks.final(() =>
      outcome.then(
        () => nextTick(callback, null),
        (error) => nextTick(callback, error),
      ),
    );
  };
  /** @type {AnyStream} */
  const stream = new Duplex({ ...hooks, objectMode: true, readable: false, final });
  return stream;
}

/** @param {AnyStream} value */
const isDuplex = (value) =>
  Boolean(value?._readableState) && kinds.hasMethods(value, 'pipe', 'on') && kinds.hasMethods(value, 'write');

/** @param {Function} body */
function fromFunction(body) {
  const inbox = new Inbox();
  const result = body(inbox.chunks(), { signal: inbox.controller.signal });
  if (isDuplex(result) && traits.DUPLEX_FROM_TAKES_FACTORY) return result;
  if (kinds.isIterable(result)) return from(result, inbox.hooks, Duplex);
  if (typeof result?.then === 'function') return fromConsumer(result, inbox);
  throw errors().badReturn('Iterable, AsyncIterable or AsyncFunction', 'body', result);
}

/** @param {PromiseLike<unknown>} promise */
function fromPromise(promise) {
  const stream = new Duplex({ objectMode: true, writable: false, read: noop });
  /** @param {unknown} value */
  const deliver = (value) => {
    if (value != null) stream.push(value);
    stream.push(null);
  };
  promise.then(deliver, (error) => tearDown(stream, error));
  return stream;
}

/** @type {(body: any) => AnyStream} */
function duplexFrom(body) {
  if (!traits.STREAMS_COMPOSE) unsupported('Duplex.from before Node 18');
  if (isDuplex(body)) return body;
  if (kinds.canRead(body)) return fromPair(undefined, body);
  if (kinds.isStream(body)) return fromPair(body, undefined);
  if (kinds.isWebStream(body)) unsupported('a web stream as a Node stream');
  if (typeof body === 'function') return fromFunction(body);
  if (kinds.isIterable(body)) return from(body, { writable: false }, Duplex);
  if (typeof body?.writable === 'object' || typeof body?.readable === 'object') {
    const { readable, writable } = body;
    const source = !readable || kinds.canRead(readable) ? readable : duplexFrom(readable);
    return fromPair(!writable || kinds.canWrite(writable) ? writable : duplexFrom(writable), source);
  }
  if (typeof body?.then === 'function') return fromPromise(body);
  throw badType('body', BODIES, body);
}

/** @type {(stage: any, index: number, stages: any[]) => unknown} */
function checkedStage(given, index, { length }) {
  const isLast = index === length - 1;
  const stage = typeof given === 'function' && (index === 0 || isLast) ? duplexFrom(given) : given;
  if (!kinds.isStream(stage)) return stage;
  if (!isLast && !kinds.isReadable(stage)) throw badValue(`streams[${index}]`, given, 'must be readable');
  if (index > 0 && !kinds.isWritable(stage)) throw badValue(`streams[${index}]`, given, 'must be writable');
  return stage;
}

/** @param {any[]} given */
function compose(given) {
  if (!traits.STREAMS_COMPOSE) unsupported('stream.compose before Node 18');
  if (given.length === 0) throw streamError('ERR_MISSING_ARGS', 'streams');
  if (given.length === 1) return duplexFrom(given[0]);
  const stages = given.map(checkedStage);
  const tail = require('./pipeline').run(stages, (error) => {
    facade.settle(error);
    if (!facade.reads && !facade.writes) facade.stream.destroy();
  });
  /** @type {Facade} */
  const facade = new Facade(stages[0], tail);
  if (facade.writes) {
    facade.forwardWrites();
    finished(tail, {}, () => facade.wake('finish'));
  }
  if (facade.reads) facade.forwardReads(traits.COMPOSE_LETS_TAIL_FLOW);
  facade.forwardDestruction(
    (error, isSettled) => (!isSettled || traits.COMPOSE_DESTROYS_DONE_TAIL) && tearDown(tail, error),
  );
  return facade.stream;
}

module.exports = { compose, duplexFrom };
