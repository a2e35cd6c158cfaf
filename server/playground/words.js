// Says in plain words what a step does, and how a run ended.
import { plural } from './dom.js';

/**
 * @typedef {import('./api.js').Step} Step
 * @typedef {import('./timeline.js').Timeline} Timeline
 */

const LONGEST_QUOTE = 60;

/** @type {Record<string, string>} */
const PHASES = {
  script: 'The main script is about to run',
  timers: 'The loop enters the timers phase, which runs the timers that are due',
  pending: 'The loop enters the pending phase, which runs I/O callbacks that were put off',
  poll: 'The loop enters the poll phase, which waits for I/O and runs its callbacks',
  check: 'The loop enters the check phase, which runs setImmediate callbacks',
  close: 'The loop enters the close phase, which reports the handles that were closed',
  exit: 'Nothing keeps the loop alive, so the process gets ready to exit',
  task: 'The loop looks for its next task',
};

/** @type {Record<string, string>} */
const NOUNS = {
  timer: 'the timer',
  io: 'the I/O callback',
  immediate: 'the immediate',
  domEvent: 'an event',
  postMessage: 'a message',
  messageChannel: 'a message',
  script: 'the script',
};

const tenths = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

/** @param {number} ms */
export const milliseconds = (ms) => `${tenths.format(ms)} ms`;

/** @param {import('./api.js').Position} position */
export const place = ({ line, file }) => (line ? `line ${line}${file ? ` of ${file}` : ''}` : '');

/**
 * A function's own name. The engine calls top-level code "<eval>".
 * @param {import('./api.js').Frame} [frame]
 */
export const nameOf = (frame) => (frame && !frame.name.startsWith('<') ? frame.name : '');

/** @param {Step} step */
function subjectOf({ what = 'loop', queue, callback }) {
  const name = nameOf(callback);
  if (what === 'await' && callback) return `the rest of ${name ? `${name}()` : 'an async function'}`;
  if (queue === 'microtask' && !callback) return `a hidden ${what} tick`;
  if (name) return `the function ${name}()`;
  return callback && what !== 'script' ? `the ${what} callback on ${place(callback)}` : (NOUNS[what] ?? `the ${what} callback`);
}

/**
 * The line that a step is about. The job of an `await` is queued once its function has left the stack.
 * @param {Step | undefined} step
 */
export const focusOf = (step) => (step?.kind === 'enqueue' && step.what === 'await' && step.callback) || step;

/** @param {Step} step */
const actorOf = (step) => (step.stack?.length && place(step)) || 'the runtime';

/** @param {Step} step */
const queueOf = ({ queue }) => `the ${queue} queue`;

/**
 * A clause on where the item of a step came from.
 * @param {Step} step
 * @param {Step[]} steps
 */
function originOf(step, steps) {
  const first = steps[step.item ?? -1];
  if (first?.what === 'await' && first.callback) return `; it paused on ${place(first.callback)}`;
  if (!first?.stack?.length || place(first) === place(step.callback ?? {})) return '';
  return `; ${place(first)} ${first.kind === 'start' ? 'scheduled' : 'queued'} it`;
}

/** @param {string} text */
const quote = (text) => `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;

/**
 * @param {Step} step
 * @param {Step[]} steps
 */
function taking(step, steps) {
  const lead = step.queue === 'microtask' || step.queue === 'nextTick' ? 'the stack is empty, so ' : '';
  return `${lead}${subjectOf(step)} leaves ${queueOf(step)} and runs${originOf(step, steps)}`;
}

/**
 * @param {Step} step
 * @param {Timeline} timeline
 */
function joining(step, { steps, running }) {
  const joins = `${subjectOf(step)} joins ${queueOf(step)}`;
  const task = running[step.cause ?? -1];
  if (steps[step.cause ?? -1]?.kind === 'start') {
    return `${step.what === 'timer' ? 'its time has come' : 'its wait is over'}, so ${joins}${originOf(step, steps)}`;
  }
  if (step.what === 'await' && step.callback) return `the value awaited on ${place(step.callback)} is ready, so ${joins}`;
  if (!step.stack?.length && task?.queue === 'microtask') return `as a result of ${subjectOf(task)}, ${joins}`;
  return `${actorOf(step)} puts ${subjectOf(step)} in ${queueOf(step)}`;
}

/** @type {Record<string, (step: Step, timeline: Timeline, running?: Step) => string>} */
const SENTENCES = {
  phase: ({ phase }) => PHASES[phase] ?? `the loop enters the ${phase} phase`,
  wait: ({ due }) => `nothing is ready, so the loop sleeps${due === undefined ? '' : ` until ${milliseconds(due)}`}`,
  start: (step) =>
    `${actorOf(step)} schedules ${subjectOf(step)}, which ${step.due === undefined ? 'has to wait' : `is due at ${milliseconds(step.due)}`}`,
  enqueue: joining,
  dequeue: (step, { steps }) => taking(step, steps),
  cancel: (step, { steps }) => `${actorOf(step)} cancels ${subjectOf(step)}${originOf(step, steps)}`,
  call(step, { steps }) {
    const cause = steps[step.cause ?? -1];
    if (step.stack?.length) return `${actorOf(step)} calls ${subjectOf(step)} at once, with no queue between`;
    if (cause?.kind === 'dequeue') return taking({ ...cause, callback: step.callback ?? cause.callback }, steps);
    return step.what === 'script' ? 'the script starts, and runs to its end before any callback' : `the loop runs ${subjectOf(step)}`;
  },
  log: (step, { run }, running) =>
    `${actorOf(step)} prints ${quote(run.output[step.index ?? 0] ?? '')}${running && running.what !== 'script' ? ` while ${subjectOf(running)} runs` : ''}`,
  error: (step, { run }) => `nothing catches the error ${quote(faultOf(step, run)?.message ?? '')}`,
  choice: ({ option, options }) =>
    `timing allows ${options} ways on from here, and this run takes ${option ? 'a less usual' : 'the typical'} one`,
};

/**
 * @param {Step} step
 * @param {import('./api.js').Run} run
 */
const faultOf = ({ index = 0 }, run) => run.errors?.[index] ?? run.error;

/** @param {import('./api.js').Run} run */
function ending({ status, exitCode, output, errors = [] }) {
  const how = {
    uncaught: errors.length > 0 ? `the page went on past ${plural(errors.length, 'uncaught error')} and came to rest` : 'an uncaught error ended the run',
    limit: 'a limit stopped the run',
    unsupported: 'the run stopped at something that the model lacks',
  }[status];
  return `${how ?? 'the run completed'}${exitCode ? ` with exit code ${exitCode}` : ''} after printing ${plural(output.length, 'line')}`;
}

/**
 * One sentence on what happens at a position.
 * @param {Timeline} timeline
 * @param {number} position
 */
export function sentenceAt(timeline, position) {
  const step = timeline.steps[position];
  const text = step ? SENTENCES[step.kind](step, timeline, timeline.running[position]) : ending(timeline.run);
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}
