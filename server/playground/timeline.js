// Indexes a trace once, so that the state of the loop at any step is cheap to look up.
// A position is a step's index, or the trace's length for the end of the run.

/**
 * @typedef {import('./api.js').Step} Step
 * @typedef {{step: Step, from: number, to: number}} Stay An item's time in one place, up to but not including `to`.
 * @typedef {{waiting: Stay[], ready: Stay[]}} Lane One queue's stays, in the order in which they are shown.
 *
 * @typedef {object} Timeline
 * @property {import('./api.js').Run} run
 * @property {Step[]} steps
 * @property {Map<string, Lane>} lanes
 * @property {(Step | undefined)[]} running For each step, the `dequeue` or `call` that it is a part of.
 * @property {number[]} prints The steps that printed a line.
 * @property {number[]} highlights The positions at which there is something to see.
 */

/** @param {Step[]} steps */
function lanesOf(steps) {
  /** @type {Map<string, Lane>} */
  const lanes = new Map();
  /** @type {Map<number, Stay>} */
  const latest = new Map();
  steps.forEach((step, index) => {
    if (step.item === undefined || !step.queue) return;
    const previous = latest.get(step.item);
    if (previous) previous.to = Math.min(previous.to, index);
    if (step.kind !== 'start' && step.kind !== 'enqueue') return;
    const lane = lanes.get(step.queue) ?? { waiting: [], ready: [] };
    const stay = { step, from: index, to: Infinity };
    lane[step.kind === 'start' ? 'waiting' : 'ready'].push(stay);
    lanes.set(step.queue, lane);
    latest.set(step.item, stay);
  });
  const dueOf = (/** @type {Stay} */ { step }) => step.due ?? Number.MAX_VALUE;
  for (const { waiting } of lanes.values()) waiting.sort((a, b) => dueOf(a) - dueOf(b));
  return lanes;
}

/** @param {Step[]} steps */
function runningOf(steps) {
  /** @type {Step | undefined} */
  let running;
  return steps.map((step) => {
    const cause = steps[step.cause ?? -1];
    if (step.stack?.length) return running;
    if (step.kind === 'dequeue') running = step;
    else if (step.kind === 'call') running = cause?.kind === 'dequeue' ? cause : step;
    else if (step.kind === 'phase' || step.kind === 'wait') running = undefined;
    return ['dequeue', 'call', 'log', 'error'].includes(step.kind) ? running : undefined;
  });
}

/**
 * Leaves out phases in which nothing happens, typical choices, a dequeue that its call repeats, and the
 * runtime's own calls that lead to nothing.
 * @param {Step[]} steps
 */
function highlightsOf(steps) {
  const positions = [steps.length];
  for (let index = steps.length - 1; index >= 0; index--) {
    const { kind, option, what, callback, cause = -1 } = steps[index];
    const next = steps[positions[positions.length - 1]];
    const dull =
      (kind === 'phase' && (!next || next.kind === 'phase' || next.what === 'script')) ||
      (kind === 'call' && !callback && what !== 'script' && steps[cause]?.kind !== 'dequeue' && !next?.stack?.length) ||
      (kind === 'choice' && option === 0) ||
      (kind === 'dequeue' && next?.kind === 'call' && next.cause === index);
    if (!dull) positions.push(index);
  }
  return positions.reverse();
}

/**
 * @param {import('./api.js').Run} run
 * @returns {Timeline}
 */
export function timelineOf(run) {
  const steps = run.trace ?? [];
  const prints = [...steps.keys()].filter((index) => steps[index].kind === 'log');
  return { run, steps, prints, lanes: lanesOf(steps), running: runningOf(steps), highlights: highlightsOf(steps) };
}

/**
 * How many stays cover a position, and the first few of them.
 * @param {Stay[]} stays
 * @param {number} position
 * @param {number} most
 */
export function presentAt(stays, position, most) {
  const first = [];
  let count = 0;
  for (const stay of stays) {
    if (stay.from <= position && position < stay.to && count++ < most) first.push(stay);
  }
  return { first, count };
}

/**
 * How many of the ascending positions are at or before this one.
 * @param {number[]} positions
 * @param {number} position
 */
export function countUpTo(positions, position) {
  let [low, high] = [0, positions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (positions[middle] <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}
