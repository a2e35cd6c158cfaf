// The ring of phases.
import { byId, fill, h } from './dom.js';
import { milliseconds } from './words.js';

/** In turns. It is not wrapped, so that the hand takes the short way past the top. */
let handAngle = 0;

/** @param {string[]} phases */
export function buildRing(phases) {
  const labels = phases.map((phase, index) => {
    const label = h('li', {}, phase);
    label.style.setProperty('--angle', `${index / phases.length}turn`);
    return label;
  });
  fill(byId('phases'), ...labels);
}

/**
 * @param {import('./timeline.js').Timeline} timeline
 * @param {number} position
 */
export function drawRing({ steps }, position) {
  const step = steps[position];
  const { turn = 0, time = 0 } = step ?? steps.at(-1) ?? {};
  const labels = [...byId('phases').children];
  const lit = labels.findIndex((label) => label.textContent === step?.phase);
  labels.forEach((label, index) => (label.ariaCurrent = index === lit ? 'step' : null));
  if (lit >= 0) {
    const angle = lit / labels.length;
    handAngle = angle + Math.round(handAngle - angle);
    byId('hand').style.rotate = `${handAngle}turn`;
  }
  byId('hand').classList.toggle('lit', lit >= 0);
  const activity = step?.kind === 'wait' ? 'asleep' : (step?.phase ?? 'ended');
  fill(byId('hub'), h('strong', {}, activity), h('span', {}, `turn ${turn.toLocaleString('en')}`), h('span', {}, milliseconds(time)));
}
