// The ring of phases.
import { byId, fill, h } from './dom.js';
import { milliseconds } from './words.js';

/** In turns. It is not wrapped, so that the hand takes the short way past the top. */
let handAngle = 0;

/** @type {(index: number, count: number) => number} */
const angleOf = (index, count) => (index + 0.5) / count;

/** @type {Record<string, string>} A page's steps have no phases to speak of, so the queue that is served places the hand. */
const PAGE_PHASES = { microtask: 'microtasks', frame: 'render', idle: 'idle' };

/** @param {import('./api.js').Model} model */
export function buildRing({ host, phases: [first, ...rest] }) {
  const phases = host === 'browser' ? [first, PAGE_PHASES.microtask, ...rest] : [first, ...rest];
  const labels = phases.map((phase, index) => {
    const label = h('li', {}, phase);
    label.style.setProperty('--angle', `${angleOf(index, phases.length)}turn`);
    return label;
  });
  fill(byId('phases'), ...labels);
}

/**
 * @param {import('./timeline.js').Timeline} timeline
 * @param {number} position
 * @param {string} host
 */
export function drawRing({ steps, running }, position, host) {
  const step = steps[position];
  const phase = (host === 'browser' && PAGE_PHASES[running[position]?.queue ?? '']) || step?.phase;
  const { turn = 0, time = 0 } = step ?? steps.at(-1) ?? {};
  const labels = [...byId('phases').children];
  const lit = labels.findIndex((label) => label.textContent === phase);
  labels.forEach((label, index) => (label.ariaCurrent = index === lit ? 'step' : null));
  if (lit >= 0) {
    const angle = angleOf(lit, labels.length);
    handAngle = angle + Math.round(handAngle - angle);
    byId('hand').style.rotate = `${handAngle}turn`;
  }
  byId('hand').classList.toggle('lit', lit >= 0);
  const activity = step?.kind === 'wait' ? 'asleep' : (phase ?? 'ended');
  fill(byId('hub'), h('strong', {}, activity), h('span', {}, `turn ${turn.toLocaleString('en')}`), h('span', {}, milliseconds(time)));
}
