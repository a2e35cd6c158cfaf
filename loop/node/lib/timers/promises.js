// The timers/promises module.
const traits = require('native:traits');
const timers = require('native:modules').originals;

/** @typedef {{ signal?: any, ref?: boolean }} Options */

/** @type {Options} */
const NO_OPTIONS = {};

/** @param {any} signal */
const aborted = (signal) => require('../errors').abortError(signal);

/** @type {(signal: any, cancel: () => void, once: boolean) => void} */
function onAbort(signal, cancel, once) {
  const { UNSTOPPABLE } = require('../web/interface');
  signal.addEventListener('abort', cancel, { once, [UNSTOPPABLE]: true });
}

/**
 * @param {unknown} delay
 * @param {Options} options
 */
function check(delay, options) {
  if (traits.TIMER_PROMISES_CHECK_DELAY && delay !== undefined && typeof delay !== 'number') {
    require('../validators').validateNumber(delay, 'delay');
  }
  if (options === NO_OPTIONS || !traits.TIMER_PROMISES_TAKE_OPTIONS) return;
  const { validateAbortSignal, validateBoolean, validateObject } = require('../validators');
  if (traits.TIMER_PROMISES_CHECK_DELAY || !Array.isArray(options)) validateObject(options, 'options');
  validateAbortSignal(options.signal, 'options.signal');
  if (options.ref !== undefined) validateBoolean(options.ref, 'options.ref');
  if (options.signal?.aborted) throw aborted(options.signal);
}

/**
 * Runs `cleanUp` once `promise` has settled, in as many microtasks as Node's guarded `finally` takes.
 * @param {Promise<unknown>} promise
 * @param {() => void} cleanUp
 */
function afterwards(promise, cleanUp) {
  if (!traits.TIMER_PROMISES_ARE_GUARDED) return promise.finally(cleanUp);
  /** @type {(source: Promise<unknown>) => Promise<unknown>} */
  const relay = (source) => new Promise((resolve, reject) => void source.then(resolve, reject));
  return relay(relay(promise).finally(cleanUp));
}

/**
 * @param {unknown} delay
 * @param {Options} options
 * @param {(fire: (value: unknown) => void) => any} start
 * @param {(timer: unknown) => void} clear
 */
function once(delay, options, start, clear) {
  const { signal = undefined, ref = true } = (traits.TIMER_PROMISES_TAKE_OPTIONS && options) || NO_OPTIONS;
  /** @type {(() => void) | undefined} */
  let cancel;
  const promise = new Promise((resolve, reject) => {
    check(delay, options);
    const timer = start(resolve);
    if (!ref) timer.unref();
    if (!signal) return;
    cancel = () => {
      clear(timer);
      reject(aborted(signal));
    };
    onAbort(signal, cancel, false);
  });
  return cancel ? afterwards(promise, () => signal.removeEventListener('abort', cancel)) : promise;
}

/** @type {(delay?: unknown, value?: unknown, options?: Options) => Promise<unknown>} */
const setTimeout = (delay, value, options = NO_OPTIONS) =>
  once(delay, options, (fire) => timers.setTimeout(fire, delay, value), timers.clearTimeout);

/** @type {(value?: unknown, options?: Options) => Promise<unknown>} */
const setImmediate = (value, options = NO_OPTIONS) =>
  once(undefined, options, (fire) => timers.setImmediate(fire, value), timers.clearImmediate);

/**
 * Beats that come while the consumer is busy are counted, and yielded one after the other.
 * @param {unknown} delay
 * @param {unknown} value
 * @param {Options} options
 */
async function* setInterval(delay, value, options = NO_OPTIONS) {
  check(delay, options);
  const { signal, ref = true } = options;
  let owed = 0;
  /** @type {((outcome?: unknown) => void) | null} */
  let waiter = null;
  /** @param {() => unknown} outcome */
  const wake = (outcome) => {
    waiter?.(outcome());
    waiter = null;
  };
  const interval = timers.setInterval(() => {
    owed++;
    wake(() => undefined);
  }, delay);
  const cancel = () => {
    timers.clearInterval(interval);
    wake(() => Promise.reject(aborted(signal)));
  };
  if (!ref) interval.unref();
  if (signal) onAbort(signal, cancel, true);
  try {
    while (!signal?.aborted) {
      if (!owed) await new Promise((resolve) => void (waiter = resolve));
      for (; owed; owed--) yield value;
    }
    throw aborted(signal);
  } finally {
    timers.clearInterval(interval);
    signal?.removeEventListener('abort', cancel);
  }
}

const IS_SCHEDULER = Symbol('kScheduler');

/** @param {any} receiver */
function checkScheduler(receiver) {
  if (!receiver[IS_SCHEDULER]) throw require('../errors').nodeError('ERR_INVALID_THIS', 'Scheduler');
}

class Scheduler {
  constructor() {
    throw require('../errors').nodeError('ERR_ILLEGAL_CONSTRUCTOR');
  }

  yield() {
    checkScheduler(this);
    return setImmediate();
  }

  /**
   * @param {unknown} delay
   * @param {Options} [options]
   */
  wait(delay, options) {
    checkScheduler(this);
    return setTimeout(delay, undefined, traits.SCHEDULER_WAIT_TAKES_REF ? options : { signal: options?.signal });
  }
}

const scheduler = Object.assign(Object.create(Scheduler.prototype), { [IS_SCHEDULER]: true });

module.exports = { setTimeout, setImmediate, setInterval, scheduler };
