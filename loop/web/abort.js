// AbortController and AbortSignal.
const traits = require('native:traits');
const host = require('./host');

const signals = (host.openState ?? host.hiddenState)('AbortSignal');
const controllers = host.hiddenState('AbortController');
const INTERNAL = Symbol('internal');

/** @param {unknown} reason */
const orDefault = (reason) => (reason === undefined ? host.domException(host.abortedMessage, 'AbortError') : reason);

/** @type {(signal: object, reason: unknown) => object} */
function markAborted(signal, reason) {
  Object.assign(signals.of(signal), { aborted: true, reason });
  return signal;
}

/**
 * Aborts a signal and its dependents, and yields each when its event is to be fired.
 * @type {(signal: object, reason: unknown) => Generator<object, void>}
 */
function* abort(signal, reason) {
  const state = signals.of(signal);
  if (state.aborted) return;
  markAborted(signal, reason);
  const dependents = [...state.dependents].filter((dependent) => !signals.of(dependent).aborted);
  state.dependents.clear();
  if (traits.DEPENDENT_SIGNALS_ABORT_LATE) {
    yield runAlgorithms(signal);
    for (const dependent of dependents) yield* abort(dependent, reason);
  } else {
    for (const dependent of dependents) markAborted(dependent, reason);
    for (const target of [signal, ...dependents]) yield runAlgorithms(target);
  }
}

/** @param {object} signal */
function runAlgorithms(signal) {
  const state = signals.of(signal);
  for (const algorithm of state.algorithms ?? []) algorithm(state.reason);
  state.algorithms = undefined;
  return signal;
}

/** @param {object} signal */
function* timeOut(signal) {
  yield* abort(signal, host.domException(host.timedOutMessage, 'TimeoutError'));
}

/** @param {any} value */
const isSignal = (value) => signals.all.has(value);

/**
 * Calls back with the reason, ahead of the signal's listeners. The signal must not be aborted yet.
 * @param {object} signal
 * @param {(reason: unknown) => void} algorithm
 * @returns {() => void} a function that withdraws it
 */
function whenAborted(signal, algorithm) {
  const algorithms = (signals.of(signal).algorithms ??= new Set()).add(algorithm);
  return () => algorithms.delete(algorithm);
}

/**
 * The state of a signal, which has first caught up with the sources that it does not follow.
 * @param {object} signal
 */
function current(signal) {
  const state = signals.of(signal);
  if (traits.DEPENDENT_SIGNALS_ARE_LAZY && !state.aborted) {
    const source = [...state.sources].map(signals.of).find(({ aborted }) => aborted);
    if (source) markAborted(signal, source.reason);
  }
  return state;
}

/** @param {object} signal */
function followSources(signal) {
  if (current(signal).aborted) return;
  for (const source of signals.of(signal).sources) signals.of(source).dependents.add(signal);
}

class AbortSignal extends host.EventTarget {
  constructor(/** @type {unknown} */ key = undefined) {
    if (key !== INTERNAL) throw host.illegalConstructor('AbortSignal');
    super();
    // A signal from any() hangs directly on the plain signals behind its arguments: those are its sources.
    signals.all.set(this, { aborted: false, reason: undefined, sources: [this], dependents: new Set() });
    host.adoptSignal?.(this);
  }

  get aborted() {
    return current(this).aborted;
  }

  get reason() {
    return current(this).reason;
  }

  throwIfAborted() {
    if (current(this).aborted) throw signals.of(this).reason;
  }

  static abort(/** @type {unknown} */ reason = undefined) {
    return markAborted(new AbortSignal(INTERNAL), orDefault(reason));
  }

  /** @param {unknown} delay */
  static timeout(delay) {
    const signal = new AbortSignal(INTERNAL);
    host.armTimeout(timeOut(signal), delay);
    return signal;
  }

  /** @param {unknown} given */
  static any(given) {
    const states = host.readSignals(given, isSignal).map(current);
    const signal = new AbortSignal(INTERNAL);
    const first = states.find((state) => state.aborted);
    if (first) return markAborted(signal, first.reason);
    const sources = new Set();
    for (const state of states) for (const source of state.sources) sources.add(source);
    signals.of(signal).sources = sources;
    if (traits.DEPENDENT_SIGNALS_ARE_LAZY) host.whenHeard?.(signal, 'abort', () => followSources(signal));
    else followSources(signal);
    return signal;
  }
}

class AbortController {
  constructor() {
    controllers.all.set(this, new AbortSignal(INTERNAL));
  }

  get signal() {
    return controllers.of(this);
  }

  abort(/** @type {unknown} */ reason = undefined) {
    for (const signal of abort(controllers.of(this), orDefault(reason))) host.fire(signal, 'abort');
  }
}

host.defineHandler(AbortSignal, 'abort');
host.publish(AbortSignal, ['reason', 'throwIfAborted']);
host.publish(AbortController);
host.printAs?.(AbortSignal, ({ aborted }) => ({ aborted }));
host.printAs?.(AbortController, ({ signal }) => ({ signal }));
require('native:surface').apply(AbortSignal, 'AbortSignal');

module.exports = { AbortController, AbortSignal, INTERNAL, controllers, isSignal, whenAborted };
