// What an emitter does about errors, rejections and leaks.
const traits = require('native:traits');
const { process } = require('native:process');
const { inspect, nodeError } = require('../errors');

/**
 * What to throw for an 'error' event that has no listener.
 * @param {unknown} value
 */
function unheardError(value) {
  return value instanceof Error ? value : Object.assign(nodeError('ERR_UNHANDLED_ERROR', value), { context: value });
}

/** @type {(emitter: object, type: string | symbol, list: Function[] & { warned?: boolean }, limit: number) => void} */
function warnOfLeak(emitter, type, list, limit) {
  list.warned = true;
  const where = traits.LEAK_WARNING_NAMES_EMITTER ? ` to ${inspect(emitter, { depth: -1 })}` : '';
  const bound = traits.LEAK_WARNING_NAMES_LIMIT ? ` MaxListeners is ${limit}.` : '';
  const warning = new Error(
    `Possible EventEmitter memory leak detected. ${list.length} ${String(type)} listeners added${where}.${bound} ` +
      'Use emitter.setMaxListeners() to increase limit',
  );
  Object.assign(warning, { name: 'MaxListenersExceededWarning', emitter, type, count: list.length });
  process.emitWarning(warning);
}

/**
 * Turns the rejection of what a listener returned into an event, a tick later.
 * @param {any} emitter
 * @param {symbol} captures the emitter's switch, which is off meanwhile so that 'error' listeners cannot loop
 * @param {any} result
 * @param {string | symbol} name
 * @param {unknown[]} values
 */
function captureRejection(emitter, captures, result, name, values) {
  /** @param {unknown} reason */
  function report(reason) {
    const handler = emitter[Symbol.for('nodejs.rejection')];
    if (typeof handler === 'function') return handler.call(emitter, reason, name, ...values);
    const before = emitter[captures];
    emitter[captures] = false;
    try {
      return emitter.emit('error', reason);
    } finally {
      emitter[captures] = before;
    }
  }
  try {
    const { then } = result;
    if (typeof then !== 'function') return;
    then.call(result, undefined, (/** @type {unknown} */ reason) => process.nextTick(report, reason));
  } catch (error) {
    emitter.emit('error', error);
  }
}

module.exports = { captureRejection, unheardError, warnOfLeak };
