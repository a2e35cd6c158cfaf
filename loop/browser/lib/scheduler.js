// scheduler.postTask() and scheduler.yield().
const posted = require('native:posted');
const { getContext, swapContext } = require('native:run');
const { publish } = require('../../web/values');
const { about, illegalConstructor, requireArguments, toDictionary } = require('./idl');
const { DEFAULT_PRIORITY, levelOf, toPriority } = require('./priority');

const API = 'Scheduler.postTask';
const OPTIONS = 'SchedulerPostTaskOptions';
const LONGEST_DELAY = 2 ** 31 - 1;
const NativePromise = Promise;

/**
 * What a task is scheduled by, and what yield() inherits as the asynchronous context.
 * @typedef {object} Scheduling
 * @property {{ priority: string, tasks?: Set<number>, continuations?: Set<number> }} source of its priority
 * @property {any} [signal]
 * @property {boolean} [mayBeLost] whether it came through a wait on a settled promise in the task's synchronous part
 */

/** @type {(member: string, chrome: string, firefox: string) => Error} */
function badOption(member, chrome, firefox) {
  const reading = `Failed to read the '${member}' property from '${OPTIONS}'`;
  return new TypeError(about(API, `${reading}: ${chrome}`, `'${member}' member of ${OPTIONS} ${firefox}`));
}

/** @param {any} given */
function toDelay(given = 0) {
  const delay = Math.trunc(+given);
  if (delay >= 0 && delay <= Number.MAX_SAFE_INTEGER) return Math.min(delay, LONGEST_DELAY);
  const chrome = "Value is outside the 'unsigned long long' value range.";
  throw badOption('delay', chrome, 'is out of range for unsigned long long.');
}

/** @type {(options: any) => Scheduling} */
function readScheduling(options) {
  const { priority } = options;
  const fixed = priority === undefined ? undefined : { priority: toPriority(API, priority, OPTIONS) };
  const { signal } = options;
  if (signal === undefined) return { source: fixed ?? { priority: DEFAULT_PRIORITY } };
  if (!require('../../web/abort').isSignal(signal)) {
    throw badOption('signal', "Failed to convert value to 'AbortSignal'.", 'is not an object.');
  }
  return { source: fixed ?? require('./task-signal').taskSignals.all.get(signal) ?? { priority: DEFAULT_PRIORITY }, signal };
}

/**
 * Calls it, and returns a function that settles the task's promise with the outcome.
 * @type {(callback: Function, scheduling: Scheduling, resolve: Function, reject: Function) => () => void}
 */
function call(callback, scheduling, resolve, reject) {
  const afterSettled = { ...scheduling, mayBeLost: true };
  const outer = swapContext(scheduling);
  posted.setSettledContext(afterSettled);
  try {
    const result = callback();
    return () => resolve(result);
  } catch (error) {
    return () => reject(error);
  } finally {
    posted.setSettledContext(undefined);
    swapContext(outer);
  }
}

/**
 * A continuation has no callback.
 * @type {(scheduling: Scheduling, resolve: Function, reject: Function, callback?: Function, delay?: number) => void}
 */
function schedule(scheduling, resolve, reject, callback, delay = 0) {
  const { source, signal } = scheduling;
  if (signal?.aborted) throw signal.reason;
  const followers = callback ? source.tasks : source.continuations;
  const id = posted.post(levelOf(source.priority, !callback), delay, () => {
    followers?.delete(id);
    const settle = callback ? call(callback, scheduling, resolve, reject) : resolve;
    return () => {
      stopListening?.();
      settle();
    };
  }, callback);
  followers?.add(id);
  const stopListening = signal && require('../../web/abort').whenAborted(signal, (reason) => {
    followers?.delete(id);
    posted.cancel(id);
    reject(reason);
  });
}

/** @returns {Scheduling} */
function inheritedScheduling() {
  const context = getContext() ?? DEFAULT_PRIORITY;
  // An idle callback hands down a bare priority.
  if (typeof context === 'string') return { source: { priority: context } };
  const hasSomethingToLose = context.signal || context.source.priority !== DEFAULT_PRIORITY;
  const isLost = context.mayBeLost && hasSomethingToLose && posted.dropsPriority();
  return isLost ? { source: { priority: DEFAULT_PRIORITY } } : context;
}

/** @param {unknown} receiver */
function checkReceiver(receiver) {
  if (receiver !== scheduler) throw new TypeError('Illegal invocation');
}

class Scheduler {
  constructor() {
    throw illegalConstructor('Scheduler');
  }

  /** @type {(callback: unknown, options?: unknown) => Promise<unknown>} */
  postTask(callback, given = undefined) {
    return new NativePromise((resolve, reject) => {
      checkReceiver(this);
      requireArguments(API, arguments.length);
      if (typeof callback !== 'function') {
        const firefox = `Argument 1 is not ${Object(callback) === callback ? 'callable' : 'an object'}.`;
        throw new TypeError(about(API, "parameter 1 is not of type 'Function'.", firefox));
      }
      const options = toDictionary(API, given);
      const delay = toDelay(options.delay);
      schedule(readScheduling(options), resolve, reject, callback, delay);
    });
  }

  yield() {
    return new NativePromise((resolve, reject) => {
      checkReceiver(this);
      schedule(inheritedScheduling(), resolve, reject);
    });
  }
}

publish(Scheduler);
const scheduler = Object.create(Scheduler.prototype);

module.exports = { Scheduler, scheduler };
