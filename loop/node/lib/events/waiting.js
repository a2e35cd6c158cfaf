// Waiting for one event of an emitter, an EventTarget or a signal.
const traits = require('native:traits');
const { badType, validateAbortSignal, validateFunction, validateObject } = require('../validators');

/** @param {any} signal */
const abortError = (signal) => require('../errors').abortError(signal);

/**
 * Returns the function that stops listening.
 * @type {(source: any, name: string | symbol, listener: Function, once?: boolean) => () => void}
 */
function listen(source, name, listener, once = false) {
  if (typeof source.on === 'function') {
    source[once ? 'once' : 'on'](name, listener);
    return () => source.removeListener(name, listener);
  }
  if (typeof source.addEventListener !== 'function') throw badType('emitter', 'EventEmitter', source);
  source.addEventListener(name, listener, { once, [require('../web/interface').UNSTOPPABLE]: once });
  return () => source.removeEventListener(name, listener);
}

/**
 * The signal among the options, if there is one. Throws if it has aborted.
 * @param {any} options
 */
function liveSignal(options = {}) {
  if (!traits.EVENTS_ONCE_IS_ASYNC) return undefined;
  if (traits.EVENTS_OPTIONS_ARE_CHECKED) validateObject(options, 'options');
  const signal = options?.signal;
  validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) throw abortError(signal);
  return signal;
}

/** @type {(source: any, name: string | symbol, signal?: any) => Promise<unknown[]>} */
function nextEvent(source, name, signal) {
  return new Promise((resolve, reject) => {
    /** @type {(() => void)[]} */
    const stops = [];
    /** @type {(settle: (value: any) => void, value: unknown) => void} */
    const finish = (settle, value) => {
      for (const stop of stops) stop();
      settle(value);
    };
    const hearErrors = () => {
      if (name === 'error' || typeof source.once !== 'function') return;
      stops.push(listen(source, 'error', (/** @type {unknown} */ error) => finish(reject, error), true));
    };
    if (!traits.EVENTS_ONCE_IS_ASYNC) hearErrors();
    stops.push(listen(source, name, (/** @type {unknown[]} */ ...values) => finish(resolve, values), true));
    if (traits.EVENTS_ONCE_IS_ASYNC) hearErrors();
    if (signal) stops.push(listen(signal, 'abort', () => finish(reject, abortError(signal)), true));
  });
}

/** @type {(source: any, name: string | symbol, options: unknown) => Promise<unknown[]>} */
const once = traits.EVENTS_ONCE_IS_ASYNC
  ? async (source, name, options) => nextEvent(source, name, liveSignal(options))
  : (source, name) => nextEvent(source, name);

/** @param {unknown} signal */
function needSignal(signal) {
  if (signal === undefined) throw badType('signal', 'AbortSignal', signal);
  validateAbortSignal(signal, 'signal');
}

/**
 * util.aborted(). Nothing is ever collected, so the resource is only checked.
 * @type {(signal: any, resource: unknown) => Promise<unknown>}
 */
async function aborted(signal, resource) {
  if (!traits.WEB_IDL_ERRORS_ARE_REWORDED) needSignal(signal);
  else if (!require('../../../web/abort').isSignal(signal)) throw require('../web/host').notASignal('signal');
  if (Object(resource) !== resource) throw badType('resource', 'Object', resource);
  return signal.aborted ? Promise.resolve() : new Promise((resolve) => listen(signal, 'abort', resolve, true));
}

/** @type {(signal: any, listener: Function) => object} */
function addAbortListener(signal, listener) {
  needSignal(signal);
  validateFunction(listener, 'listener');
  if (signal.aborted) require('native:run').queueMicrotask(() => listener());
  const stop = signal.aborted ? () => {} : listen(signal, 'abort', listener, true);
  return { __proto__: null, [Symbol.dispose]: stop };
}

module.exports = { abortError, aborted, addAbortListener, listen, liveSignal, once };
