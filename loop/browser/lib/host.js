// A page's side of loop/web/host.js.
const page = require('native:page');
const { publish } = require('../../web/values');
const { about, domException, either, hiddenState, illegalConstructor, toSequence } = require('./idl');

/** A later deadline would overflow the clock, and no run lasts that long. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** @type {(targets: Iterable<object>) => page.Steps} */
function* abortEvents(targets) {
  for (const target of targets) yield page.eventAt(target, 'abort');
}

/** @type {import('../../web/types').Host} */
module.exports = {
  EventTarget: page.EventTarget,
  domException,
  hiddenState,
  illegalConstructor,
  defineHandler: (Class, type) => page.defineHandler(Class.prototype, `on${type}`),
  fire: (target, type) => page.dispatch(page.eventAt(target, type)),
  publish: (Class) => publish(Class),
  abortedMessage: either('signal is aborted without reason', 'The operation was aborted. '),
  timedOutMessage: either('signal timed out', 'The operation timed out.'),

  readSignals(signals, isSignal) {
    const list = toSequence('AbortSignal.any', signals);
    if (list.every(isSignal)) return list;
    const isObject = list.every((item) => Object(item) === item);
    const firefox = `Element of argument 1 ${isObject ? 'does not implement interface AbortSignal' : 'is not an object'}.`;
    throw new TypeError(about('AbortSignal.any', "Failed to convert value to 'AbortSignal'.", firefox));
  },

  armTimeout(targets, /** @type {any} */ given) {
    const delay = Math.trunc(+given);
    if (!(delay >= 0 && delay <= Number.MAX_SAFE_INTEGER)) {
      const chrome = "Value is outside the 'unsigned long long' value range.";
      throw new TypeError(about('AbortSignal.timeout', chrome, 'Argument 1 is out of range for unsigned long long.'));
    }
    page.after(Math.min(delay, LONGEST_DELAY), abortEvents(targets));
  },
};
