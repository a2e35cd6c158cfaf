// The compare view: the output of several models side by side, with the line where they part and the trait behind it.
import { bodyOf } from './api.js';
import { byId, fill, h, plural } from './dom.js';
import { follow } from './follow.js';
import { omitted, troubleOf } from './outcome.js';
import { currentModel, edit, state, subscribe, update } from './store.js';

/**
 * @typedef {import('./api.js').Run} Run
 * @typedef {{models: [string, string], index: number, output: (string | null)[], trait: string | null, why: string}} Difference
 */

const ROWS = 300;
const ROWS_BEFORE = 20;

const programBody = () => bodyOf({ ...state.request, model: '', schedule: '' }, currentModel()?.host);
const needsPage = () => ['html', 'events'].some((field) => field in programBody());

/** @param {import('./api.js').Model} model */
const canRun = ({ host }) => host !== 'node' || !needsPage();

/** The user's choice, or else a spread: the two sides of Node's best-known change, and the browsers. */
function chosenModels() {
  const usual = ['node10', 'node11', state.request.model, 'chrome', 'firefox'];
  const wanted = state.compared ?? usual;
  return state.models.filter((model) => canRun(model) && wanted.includes(model.name)).map(({ name }) => name);
}

/** The body of the request that this view shows the answer to. */
export const compareBody = () => ({ ...programBody(), models: chosenModels() });

/** @param {string} name */
function toggle(name) {
  const chosen = chosenModels();
  update({ compared: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name] });
}

/** @param {HTMLElement} picker */
function showChoice(picker) {
  if (!picker.hasChildNodes()) {
    fill(picker, ...state.models.map(({ name, title }) => h('button', { title, onclick: () => toggle(name) }, name)));
  }
  const chosen = chosenModels();
  picker.querySelectorAll('button').forEach((button, index) => {
    button.ariaPressed = String(chosen.includes(state.models[index].name));
    button.disabled = !canRun(state.models[index]);
  });
}

/** @param {Difference} difference */
function explanation({ models, index, output, trait, why }) {
  const place = output.some((line) => line !== null) ? `part at printed line ${index + 1}` : 'end differently';
  return h('p', { class: 'notice warn difference' },
    h('strong', {}, `${models[0]} and ${models[1]} ${place}`), ' ', trait && h('code', { class: 'trait' }, trait), h('br'), why);
}

/** @param {Run} run */
function heading({ model, choices }) {
  const open = () => {
    edit({ model });
    update({ view: 'run' });
  };
  return h('th', { scope: 'col' },
    h('button', { class: 'link', title: `Step through the run of ${model}`, onclick: open }, model),
    choices > 0 && h('span', { class: 'badge warn', title: 'Chance has a part in this run. This is its typical order.' }, 'typical'));
}

/**
 * @param {Run[]} runs
 * @param {Difference[]} differences
 * @param {number} index
 */
function row(runs, differences, index) {
  const cells = runs.map(({ model, output, log }) => {
    const parts = differences.some((difference) => difference.index === index && difference.models.includes(model));
    const line = log?.[index];
    return h('td', { class: parts && 'parting' }, line && h('small', {}, line.queue), h('span', { class: 'printed' }, output[index]));
  });
  return h('tr', {}, h('th', { scope: 'row' }, index + 1), ...cells);
}

/**
 * @param {Run[]} runs
 * @param {Difference[]} differences
 */
function table(runs, differences) {
  const length = Math.max(...runs.map(({ output }) => output.length));
  const parting = differences.length > 0 ? Math.min(...differences.map(({ index }) => index)) : 0;
  const first = Math.max(0, Math.min(parting - ROWS_BEFORE, length - ROWS));
  const last = Math.min(length, first + ROWS);
  const troubles = runs.map(troubleOf);
  return h('div', { class: 'card sheet', tabindex: 0, role: 'group', 'aria-label': 'Output of each model' },
    omitted(first, 'earlier'),
    h('table', {},
      h('thead', {}, h('tr', {}, h('td'), ...runs.map(heading))),
      h('tbody', {}, ...Array.from({ length: last - first }, (_, offset) => row(runs, differences, first + offset))),
      troubles.some(Boolean) && h('tfoot', {}, h('tr', {}, h('td'), ...troubles.map((trouble) => h('td', {}, trouble))))),
    omitted(length - last, 'more'));
}

/** @param {{same: boolean, runs: Run[], differences: Difference[]}} answer */
function render({ same, runs, differences }) {
  const agreement = `${plural(runs.length, 'model')} print the same lines in the same order.`;
  return [same && h('p', { class: 'notice good' }, agreement), ...differences.map(explanation), table(runs, differences)];
}

export function startCompare() {
  const picker = h('div', { class: 'toggles', role: 'group', 'aria-label': 'Models to compare' });
  const hint = h('p', { class: 'notice', hidden: true }, 'Choose two or more models to compare.');
  const element = h('div', { class: 'answer' });
  fill(byId('view-compare'), picker, hint, element);
  subscribe(['request', 'compared'], () => {
    showChoice(picker);
    hint.hidden = chosenModels().length > 1;
  });
  follow({ element, route: 'compare', render, question: () => (state.view === 'compare' && hint.hidden ? compareBody() : null) });
}
