// The call stack and the queues. An item glides from the place that it had at the step before.
import { byId, fill, h } from './dom.js';
import { presentAt } from './timeline.js';
import { milliseconds, nameOf, place } from './words.js';

/**
 * @typedef {import('./api.js').Step} Step
 * @typedef {import('./timeline.js').Timeline} Timeline
 */

const MOST_SHOWN = { ready: 4, waiting: 2 };

/** @type {Record<string, string[]>} The queues that are shown even if a program leaves them empty. */
const STANDING_QUEUES = {
  node: ['nextTick', 'microtask', 'timer', 'pending', 'io', 'immediate', 'close'],
  browser: ['microtask', 'input', 'timer', 'message', 'network', 'frame'],
};

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/**
 * @param {Step} step
 * @param {string} detail
 * @param {Parameters<typeof h>[1]} [attributes]
 */
function chip(step, detail, attributes) {
  const hidden = step.queue === 'microtask' && !step.callback;
  const name = nameOf(step.callback) || (hidden ? 'hidden tick' : step.what);
  const title = [name, step.what !== name && step.what, place(step.callback ?? step)].filter(Boolean).join(', ');
  return h(
    attributes ? 'button' : 'div',
    { class: hidden ? 'chip internal' : 'chip', 'data-item': step.item, 'data-queue': step.queue ?? step.what, title, ...attributes },
    h('span', {}, name),
    detail && h('small', {}, detail),
  );
}

/** @param {Step} step */
function detailOf(step) {
  if (step.kind === 'start' && step.due !== undefined) return `at ${milliseconds(step.due)}`;
  const { line } = step.callback ?? step;
  return line ? `:${line}` : '';
}

/**
 * @param {Timeline} timeline
 * @param {number} position
 */
function drawStack({ steps, running }, position) {
  const { stack = [], callback, kind } = steps[position] ?? {};
  const frames = kind === 'call' && callback ? [callback, ...stack] : stack;
  const task = running[position];
  const isScript = (/** @type {number} */ depth) => task?.what === 'script' && depth === frames.length - 1;
  const rows = frames.map((frame, depth) =>
    h('li', {}, h('span', {}, nameOf(frame) || (isScript(depth) ? '(top level)' : '(anonymous)')), h('small', {}, place(frame))),
  );
  fill(byId('frames'), ...rows);
  fill(byId('running'), task ? chip(task, task.queue ? `from ${task.queue}` : '') : h('span', { class: 'muted' }, 'Empty'));
}

/**
 * @param {Timeline} timeline
 * @param {number} position
 * @param {string} host
 * @param {(position: number) => void} seek
 */
function drawQueues({ lanes, running }, position, host, seek) {
  /** @type {(queue: string, part: 'ready' | 'waiting') => HTMLElement} */
  const cell = (queue, part) => {
    const { first, count } = presentAt(lanes.get(queue)?.[part] ?? [], position, MOST_SHOWN[part]);
    const chips = first.map(({ step, from }) => chip(step, detailOf(step), { onclick: () => seek(from), 'aria-current': from === position && 'step' }));
    const rest = count - first.length;
    return h('div', { role: 'cell', class: part }, ...chips, rest > 0 && h('small', {}, `+${rest.toLocaleString('en')}`));
  };
  const rows = [...new Set([...STANDING_QUEUES[host], ...lanes.keys()])].map((queue) =>
    h(
      'div',
      { role: 'row', class: running[position]?.queue === queue ? 'lane active' : 'lane', 'data-queue': queue },
      h('div', { role: 'rowheader', title: queue }, queue),
      cell(queue, 'ready'),
      cell(queue, 'waiting'),
    ),
  );
  fill(byId('lanes'), ...rows);
}

function measureChips() {
  const chips = /** @type {NodeListOf<HTMLElement>} */ (byId('stage').querySelectorAll('[data-item]'));
  return new Map([...chips].map((element) => [element.dataset.item, { element, box: element.getBoundingClientRect() }]));
}

/**
 * A new item comes out of the call stack.
 * @param {ReturnType<typeof measureChips>} before
 * @param {number} duration
 */
function glide(before, duration) {
  const source = byId('running').getBoundingClientRect();
  for (const [item, { element, box }] of measureChips()) {
    const from = before.get(item)?.box ?? (element.ariaCurrent ? source : box);
    const start = { translate: `${from.x - box.x}px ${from.y - box.y}px`, opacity: before.has(item) ? 1 : 0.2 };
    element.animate([start, { translate: '0 0', opacity: 1 }], { duration, easing: 'ease-in-out' });
  }
}

/**
 * @param {Timeline} timeline
 * @param {number} position
 * @param {{host: string, glideMs: number, seek: (position: number) => void}} options
 */
export function drawBoard(timeline, position, { host, glideMs, seek }) {
  const before = glideMs > 0 && !stillness.matches && measureChips();
  drawStack(timeline, position);
  drawQueues(timeline, position, host, seek);
  if (before) glide(before, glideMs);
}
