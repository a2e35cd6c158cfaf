// The console's methods that both hosts have, beyond plain printing.

// Not required at once, because this file is in the heap image and native:run reads the clock.
const now = () => require('native:run').now();

/**
 * @typedef {object} Dialect What differs between consoles.
 * @property {(...args: unknown[]) => void} log
 * @property {(message: string) => void} complain of a label that is missing or in use
 * @property {(milliseconds: number) => string} showDuration
 * @property {boolean} [isLenient] about starting a running timer and resetting a missing count
 */

/** @param {Dialect} dialect */
function counters({ log, complain, isLenient }) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return {
    count(label = 'default') {
      const count = (counts.get(`${label}`) ?? 0) + 1;
      counts.set(`${label}`, count);
      log(`${label}: ${count}`);
    },
    countReset(label = 'default') {
      if (!counts.delete(`${label}`) && !isLenient) complain(`Count for '${label}' does not exist`);
    },
  };
}

/** @param {Dialect} dialect */
function timers({ log, complain, showDuration, isLenient }) {
  /** @type {Map<string, number>} */
  const starts = new Map();
  /** @type {(method: string, label: string, data: unknown[]) => void} */
  const report = (method, label, data) => {
    const start = starts.get(label);
    if (start === undefined) complain(`No such label '${label}' for console.${method}()`);
    else log('%s: %s', label, showDuration(now() - start), ...data);
  };
  return {
    time(label = 'default') {
      if (starts.has(`${label}`) && !isLenient) complain(`Label '${label}' already exists for console.time()`);
      else starts.set(`${label}`, now());
    },
    timeEnd(label = 'default') {
      report('timeEnd', `${label}`, []);
      starts.delete(`${label}`);
    },
    timeLog(label = 'default', /** @type {unknown[]} */ ...data) {
      report('timeLog', `${label}`, data);
    },
  };
}

/** These act only on a terminal or in a debugger. */
const UNSEEN = { clear() {}, profile() {}, profileEnd() {}, timeStamp() {} };

/** @param {Dialect} dialect */
function sharedMethods(dialect) {
  return { ...timers(dialect), ...counters(dialect), ...UNSEEN };
}

exports.sharedMethods = sharedMethods;
