// AbortController and AbortSignal.
const traits = require('native:traits');
const host = require('./host');

const signals = host.hiddenState('AbortSignal');
const controllers = host.hiddenState('AbortController');
const INTERNAL = Symbol('internal');

/** @param {unknown} reason */
const orDefault = (reason) => (reason === undefined ? host.domException(host.abortedMessage, 'AbortError') : reason);

/** @type {(signal: object, reason: unknown) => object} */
function markAborted(signal, reason) {
  Object.assign(signals.of(signal), { aborted: true, reason });
  return signal;
}

/** @type {(signal: object, reason: unknown) => void} */
function abort(signal, reason) {
  const state = signals.of(signal);
  if (state.aborted) return;
  markAborted(signal, reason);
  const dependents = [...state.dependents].filter((dependent) => !signals.of(dependent).aborted);
  state.dependents.clear();
  if (traits.DEPENDENT_SIGNALS_ABORT_LATE) {
    host.fire(signal, 'abort');
    for (const dependent of dependents) abort(dependent, reason);
  } else {
    for (const dependent of dependents) markAborted(dependent, reason);
    for (const target of [signal, ...dependents]) host.fire(target, 'abort');
  }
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
    if (key !== INTERNAL) throw host.illegalConstructor();
    super();
    // A signal from any() hangs directly on the plain signals behind its arguments: those are its sources.
    signals.all.set(this, { aborted: false, reason: undefined, sources: [this], dependents: new Set() });
    host.adoptSignal(this);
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
    host.armTimeout(() => abort(signal, host.domException(host.timedOutMessage, 'TimeoutError')), delay);
    return signal;
  }

  /** @param {unknown} given */
  static any(given) {
    const states = host.readSignals(given, (value) => signals.all.has(value)).map(current);
    const signal = new AbortSignal(INTERNAL);
    const first = states.find((state) => state.aborted);
    if (first) return markAborted(signal, first.reason);
    const sources = new Set();
    for (const state of states) for (const source of state.sources) sources.add(source);
    signals.of(signal).sources = sources;
    if (traits.DEPENDENT_SIGNALS_ARE_LAZY) host.whenHeard(signal, 'abort', () => followSources(signal));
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
    abort(controllers.of(this), orDefault(reason));
  }
}

host.defineHandler(AbortSignal, 'abort');
host.publish(AbortSignal, ['reason', 'throwIfAborted']);
host.publish(AbortController);
host.printAs(AbortSignal, ({ aborted }) => ({ aborted }));
host.printAs(AbortController, ({ signal }) => ({ signal }));
require('native:surface').apply(AbortSignal, 'AbortSignal');

module.exports = { AbortController, AbortSignal };
