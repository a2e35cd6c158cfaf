// How a Timeout prints. Its state is in C, so a stand-in with Node's fields is printed.
const traits = require('native:traits');
const { inspect } = require('../../inspect/inspect');

class TimersList {
  _idleNext = this;
}

class Timeout {}

/**
 * @param {any} timer
 * @param {object} options
 * @param {number} id 0 for an Immediate
 * @param {boolean} isKnownById
 */
exports.print = (timer, options, id, isKnownById) => {
  if (!id || !traits.SHARED_TIMER_HANDLE) require('native:run').unsupported(`Printing this ${timer.constructor.name}`);
  const { _idleTimeout, _idleStart, _onTimeout, _timerArgs, _repeat, _destroyed } = timer;
  const list = _destroyed ? null : new TimersList();
  const standIn = Object.assign(
    new Timeout(),
    { _idleTimeout, _idlePrev: list, _idleNext: list, _idleStart, _onTimeout, _timerArgs, _repeat, _destroyed },
    { [Symbol('refed')]: timer.hasRef() },
    traits.TIMER_IDS && { [Symbol('kHasPrimitive')]: isKnownById },
    { [Symbol('asyncId')]: id, [Symbol('triggerId')]: 1 },
    traits.TIMER_SHOWS_CONTEXT && { [Symbol('kAsyncContextFrame')]: undefined },
  );
  return inspect(standIn, { ...options, depth: 0, customInspect: false });
};
