// Node's side of loop/web/host.js.
const traits = require('native:traits');
const { EventTarget, defineHandler } = require('./event-target');
const { hiddenState, openState, printAs, publish, targets } = require('./interface');

const validators = () => require('../validators');

/** @type {(code: string, message: string) => Error} */
const typeError = (code, message) => require('../errors').codedError(TypeError, code, message);

/** @param {string} name */
const notASignal = (name) => typeError('ERR_INVALID_ARG_TYPE', `${name} is not of type AbortSignal.`);

/** @type {(signals: any, isSignal: (value: any) => boolean) => any[]} */
function readSignals(signals, isSignal) {
  if (!traits.ABORT_ANY_TAKES_ITERABLES) validators().validateArray(signals, 'signals');
  if (Object(signals) !== signals || typeof signals[Symbol.iterator] !== 'function') {
    const subject = traits.SEQUENCE_ERROR_NAMES_ARGUMENT ? 'signals' : 'Value';
    const cannot = traits.WEB_IDL_ERRORS_ARE_REWORDED ? 'cannot' : 'can not';
    throw typeError('ERR_INVALID_ARG_TYPE', `${subject} ${cannot} be converted to sequence.`);
  }
  const list = [...signals];
  const bad = list.findIndex((signal) => !isSignal(signal));
  if (bad < 0) return list;
  throw traits.WEB_IDL_ERRORS_ARE_REWORDED
    ? notASignal(`signals[${bad}]`)
    : validators().badType(`signals[${bad}]`, 'AbortSignal', list[bad]);
}

/** @type {(target: any, type: string) => void} */
function fire(target, type) {
  const { Event, events } = require('./event');
  const event = new Event(type);
  events.of(event).trusted = true;
  target.dispatchEvent(event);
}

/** @type {import('../../../web/types').Host & { notASignal: typeof notASignal }} */
module.exports = {
  EventTarget,
  defineHandler,
  fire,
  hiddenState,
  notASignal,
  openState,
  printAs,
  publish,
  readSignals,
  illegalConstructor: () => typeError('ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor'),
  domException: (message, name) => new (require('./dom-exception').DOMException)(message, name),
  abortedMessage: 'This operation was aborted',
  timedOutMessage: 'The operation was aborted due to timeout',

  adoptSignal(signal) {
    if (traits.SIGNAL_HAS_NO_LISTENER_LIMIT) targets.of(signal).limit = 0;
  },

  whenHeard(target, type, callback) {
    /** @type {(resized: string, size: number, grew: boolean) => void} */
    targets.of(target).onResize = (resized, _size, grew) => {
      if (resized === type && grew) callback();
    };
  },

  armTimeout(signals, delay) {
    validators().validateInteger(delay, 'delay', traits.ABORT_TIMEOUT_IS_POSITIVE, 2 ** 32 - 1);
    const callback = () => {
      for (const signal of signals) fire(signal, 'abort');
    };
    require('native:modules').originals.setTimeout(callback, delay).unref();
  },
};
