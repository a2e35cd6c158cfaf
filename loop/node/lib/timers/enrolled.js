// The old way to make a timer of any object: enroll, active and unenroll. A hidden Timeout waits in its place.
const { unsupported } = require('native:run');
const { isTimeout, stop } = require('native:timers');
const traits = require('native:traits');
const timers = require('native:modules').originals;
const { deprecate } = require('../util/functions');
const { LONGEST_DELAY, checkedDuration } = require('./duration');

/** @type {WeakMap<object, any>} */
const standIns = new WeakMap();

/** @param {any} item */
function unlink(item) {
  timers.clearTimeout(standIns.get(item));
  standIns.delete(item);
  item._idleNext = item._idlePrev = null;
}

/** @param {any} item */
function fire(item) {
  if (item._repeat) unsupported('An enrolled object with _repeat');
  unlink(item);
  try {
    if (item._onTimeout) Reflect.apply(item._onTimeout, item, item._timerArgs ?? []);
  } finally {
    if (traits.TIMER_NOTES_ITS_END && !item._idleNext) item._destroyed = true;
  }
}

/**
 * @param {any} item
 * @param {unknown} delay
 */
function startStandIn(item, delay) {
  if (typeof delay !== 'number' || !(delay <= LONGEST_DELAY)) return unsupported('An _idleTimeout that is not a delay');
  unlink(item);
  const standIn = timers.setTimeout(fire, delay, item);
  if (delay < 1) Object.assign(standIn, { _idleTimeout: delay }).refresh();
  standIns.set(item, standIn);
  const { _idleStart, _idleNext, _idlePrev } = standIn;
  Object.assign(item, { _idleStart, _idleNext, _idlePrev, _destroyed: false });
  return standIn;
}

/** @type {(method: 'ref' | 'unref') => (item: any) => void} */
const starter = (method) => (item) => {
  const delay = item._idleTimeout;
  if (delay === undefined || delay < 0) return;
  (isTimeout(item) ? item.refresh() : startStandIn(item, delay))[method]();
};

/** @param {any} item */
function unenroll(item) {
  if (isTimeout(item)) return stop(item);
  if (traits.TIMER_NOTES_ITS_END) {
    if (item._destroyed) return;
    item._destroyed = true;
  }
  unlink(item);
  item._idleTimeout = -1;
}

/** @type {(item: any, delay: number) => void} */
function enroll(item, delay) {
  const checked = checkedDuration(delay);
  if (item._idleNext) unenroll(item);
  if (!isTimeout(item)) item._idleNext = item._idlePrev = item;
  item._idleTimeout = checked;
}

/**
 * clearTimeout, for an object that is not a Timeout.
 * @param {any} item
 */
exports.clear = (item) => {
  if (!item._onTimeout) return;
  item._onTimeout = traits.ENDED_TIMER_DROPS_ARGUMENTS ? undefined : null;
  unenroll(item);
};

/** @type {(original: Function, name: string, successor: string, code: string) => Function} */
const replaced = (original, name, successor, code) =>
  deprecate(original, `timers.${name}() is deprecated. Please use ${successor} instead.`, code);

/** @type {(original: Function, name: string, code: string) => Function} */
const replacedByRefresh = (original, name, code) =>
  traits.TIMERS_ACTIVE_WARNS ? replaced(original, name, 'timeout.refresh()', code) : original;

exports.exposed = {
  enroll: replaced(enroll, 'enroll', 'setTimeout', 'DEP0095'),
  unenroll: replaced(unenroll, 'unenroll', 'clearTimeout', 'DEP0096'),
  active: replacedByRefresh(starter('ref'), 'active', 'DEP0126'),
  unrefActive: replacedByRefresh(starter('unref'), '_unrefActive', 'DEP0127'),
};
