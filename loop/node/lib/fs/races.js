// Which of two steps on the same path takes effect first.
const { isUpset, polls } = require('native:pool');
const { now } = require('native:run');
const { ancestry } = require('./volume');

/** @typedef {import('./jobs').Job} Job */

/** Milliseconds after which a thread has typically done its step, and after which it certainly has. */
const TYPICAL_STEP = 1;
const LONGEST_STEP = 10;
/** Once a step has passed so many others it passes the rest, which keeps a crowd on one path linear. */
const MOST_PASSED = 16;

/**
 * The pending jobs that read or write at or under a path, longest waiting first.
 * @type {Map<string, Set<Job>>}
 */
const queues = new Map();

/** @type {(path: string) => string[]} */
const above = (path) => ancestry(path).slice(1);

/** @type {(job: Job) => string[]} */
function keysOf({ plan: { paths, writes } }) {
  const verb = writes ? 'writes' : 'reads';
  const keys = [];
  for (const path of paths) keys.push(`${verb} at ${path}`, ...above(path).map((outer) => `${verb} under ${outer}`));
  return keys;
}

/** @type {(job: Job) => string[]} */
function rivalKeysOf({ plan: { paths, writes } }) {
  const keys = [];
  for (const verb of writes ? ['writes', 'reads'] : ['writes']) {
    for (const path of paths) keys.push(`${verb} under ${path}`, ...ancestry(path).map((at) => `${verb} at ${at}`));
  }
  return keys;
}

/** @param {Job} job */
function forget(job) {
  for (const key of keysOf(job)) queues.get(key)?.delete(job);
}

/** @param {Set<Job>} newcomers */
function admit(newcomers) {
  for (const job of newcomers) {
    for (const key of keysOf(job)) queues.set(key, (queues.get(key) ?? new Set()).add(job));
  }
  newcomers.clear();
}

/** @type {(rival: Job, job: Job) => boolean} */
function goesFirst(rival, job) {
  if (rival.poll > Math.min(polls(), rival.lastPoll)) return false;
  if (rival.isIdle) return true;
  if (job.trips > 0) return (rival.poll - job.poll || rival.serial - job.serial) < 0 !== isUpset();
  const age = now() - rival.time;
  if (age > LONGEST_STEP && !rival.plan.steps) return true;
  return (rival.poll < polls() || age > TYPICAL_STEP) !== isUpset();
}

/**
 * Runs the steps of pending jobs that come before the next step of `job`. A job that has stepped joins the end of
 * its queues, and so is met again.
 * @type {(job: Job, newcomers: Set<Job>, step: (job: Job) => void) => void}
 */
function letOthersIn(job, newcomers, step) {
  admit(newcomers);
  const passed = new Set();
  for (const key of rivalKeysOf(job)) {
    for (const rival of queues.get(key) ?? []) {
      if (passed.size === MOST_PASSED) return;
      if (passed.has(rival) || !goesFirst(rival, job)) passed.add(rival);
      else step(rival);
      admit(newcomers);
    }
  }
}

module.exports = { forget, letOthersIn };
