// The options of listeners and observers that hold a signal or a sequence.
const { toSequence } = require('./idl');

/** @type {(names: unknown) => Record<string, boolean>} */
function toAttributeFilter(names) {
  const filter = Object.create(null);
  for (const name of toSequence('MutationObserver.observe', names)) filter[`${name}`] = true;
  return filter;
}

/**
 * Arranges for a listener's removal. Returns false if the signal has been aborted already.
 * @type {(signal: any, remove: () => void) => boolean}
 */
function listenUntil(signal, remove) {
  const { isSignal, whenAborted } = require('../../web/abort');
  if (!isSignal(signal)) throw new TypeError('The signal option must be an AbortSignal.');
  if (signal.aborted) return false;
  whenAborted(signal, remove);
  return true;
}

module.exports = { listenUntil, toAttributeFilter };
