// Carries out plans, at once or on the thread pool. A step on the pool may take effect at any moment of its trip,
// so it is put off until something could tell: its own delivery, or another step on the same path.
const pool = require('native:pool');

/**
 * @typedef {object} Plan
 * @property {string[]} paths What it touches, as absolute paths.
 * @property {boolean} [writes]
 * @property {() => unknown} [call] Its only step.
 * @property {Generator<unknown>} [steps] Or several, a trip each, parted by `yield`. `yield true` says that the next
 *   one touches nothing.
 * @property {number} [trips] How many of the steps are expected. They travel as one job.
 * @property {unknown} [isFused] All the steps share one trip.
 * @property {boolean} [isEmpty] There is nothing to ask of the pool.
 * @property {(step: number) => unknown} [abortedAt] The error that stops it after so many trips, if any.
 * @property {Function} [callback] The program's own, for the trace.
 * @property {unknown} [echo] The buffer that a callback is given back.
 */

/**
 * @typedef {object} Job
 * @property {Plan} plan
 * @property {number} poll The poll after which its next step can happen.
 * @property {number} lastPoll The poll after which the last step of the trips so far can.
 * @property {number} serial
 * @property {number} time
 * @property {number} trips How many it has set out on: none for a synchronous call.
 * @property {boolean} [isIdle] Its next step touches nothing.
 * @property {boolean} [isDone]
 * @property {unknown} [value]
 * @property {unknown} [error]
 */

/**
 * The pending jobs that races.js has not seen. It is loaded only when a job that writes meets another.
 * @type {Set<Job>}
 */
const newcomers = new Set();
let pending = 0;
let pendingWriters = 0;
let serial = 0;

/** @type {(plan: Plan) => Job} */
function jobFor(plan) {
  const poll = pool.polls();
  return { plan, poll, lastPoll: poll - 1, serial: serial++, time: pool.peek(), trips: 0 };
}

/** @type {(job: Job, change: number) => void} */
function count(job, change) {
  pending += change;
  if (job.plan.writes) pendingWriters += change;
}

/** @param {Job} job */
function step(job) {
  const { call, steps, writes, isFused } = job.plan;
  const isSync = job.trips === 0;
  if (!isSync) count(job, -1);
  if (!isSync && !newcomers.delete(job)) require('./races').forget(job);
  if (!job.isIdle && (writes ? pending : pendingWriters)) require('./races').letOthersIn(job, newcomers, step);
  try {
    const { done, value } = steps ? steps.next() : { done: true, value: call?.() };
    job.isDone = done;
    if (done) job.value = value;
    else job.isIdle = value === true;
  } catch (error) {
    job.isDone = true;
    job.error = error;
  }
  if (!isFused) job.poll++;
  if (!isSync && !job.isDone) enlist(job);
}

/** @param {Job} job */
function enlist(job) {
  count(job, 1);
  newcomers.add(job);
}

/** @param {Plan} plan */
function runNow(plan) {
  const job = jobFor(plan);
  while (!job.isDone) step(job);
  if (job.error) throw require('./failures').inSyncForm(job.error);
  return job.value;
}

/** @type {(job: Job, trips: number, done: (error: unknown, value?: any) => void) => void} */
function travel(job, trips, done) {
  job.lastPoll += trips;
  job.trips += trips;
  pool.submit(trips, () => {
    while (!job.isDone && job.poll <= job.lastPoll) step(job);
    const abort = job.error ? undefined : job.plan.abortedAt?.(job.trips);
    if (job.isDone) return done(job.error ?? abort ?? null, job.value);
    if (abort) job.isIdle = job.plan.steps?.throw(abort).value === true;
    job.poll = pool.polls();
    job.lastPoll = job.poll - 1;
    travel(job, 1, done);
  }, 0, job.plan.callback);
}

/** @type {(plan: Plan, done: (error: unknown, value?: any) => void) => void} */
function start(plan, done) {
  if (plan.isEmpty) return require('native:process').nextTick(done, null, 0);
  const abort = plan.abortedAt?.(0);
  if (abort) return done(abort);
  const job = jobFor(plan);
  enlist(job);
  travel(job, plan.isFused || plan.abortedAt ? 1 : (plan.trips ?? 1), done);
}

module.exports = { runNow, start };
