// Which of two steps on the same path takes effect first.
const { isUpset, polls } = require('native:pool');
const { now } = require('native:run');

/** @typedef {import('./jobs').Job} Job */

/** Milliseconds after which a thread has typically done its step, and after which it certainly has. */
const TYPICAL_STEP = 1;
const LONGEST_STEP = 10;
/** A step races with so many others at most; the rest keep their typical order. */
const MOST_RIVALS = 8;

/** @type {(inner: string, outer: string) => boolean} */
const isWithin = (inner, outer) =>
  inner.startsWith(outer) && (inner.length === outer.length || outer === '/' || inner[outer.length] === '/');

/** @type {(a: Job, b: Job) => boolean} */
const overlap = (a, b) => a.plan.paths.some((x) => b.plan.paths.some((y) => isWithin(x, y) || isWithin(y, x)));

/** @type {(a: Job, b: Job) => number} */
const typicalOrder = (a, b) => a.poll - b.poll || a.serial - b.serial;

/** @type {(job: Job) => boolean} */
const canStep = (job) => !job.isDone && !job.isIdle && job.poll <= Math.min(polls(), job.lastPoll);

/** @type {(rival: Job, job: Job, isSync?: boolean) => boolean} */
function goesFirst(rival, job, isSync) {
  if (!isSync) return typicalOrder(rival, job) < 0 !== isUpset();
  const age = now() - rival.time;
  if (age > LONGEST_STEP && !rival.plan.steps) return true;
  return (rival.poll < polls() || age > TYPICAL_STEP) !== isUpset();
}

/**
 * Runs the steps of pending jobs that come before the next step of `job`.
 * @type {(job: Job, isSync: boolean | undefined, pending: Set<Job>[], step: (job: Job) => void) => void}
 */
function letOthersIn(job, isSync, pending, step) {
  const rivals = [];
  for (const jobs of pending) {
    for (const other of jobs) if (canStep(other) && overlap(job, other)) rivals.push(other);
  }
  rivals.sort(typicalOrder).forEach((rival, place) => {
    const isFirst = () => (place < MOST_RIVALS ? goesFirst(rival, job, isSync) : typicalOrder(rival, job) < 0);
    while (canStep(rival) && isFirst()) step(rival);
  });
}

module.exports = { letOthersIn };
