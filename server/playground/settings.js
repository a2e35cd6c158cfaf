// The controls for the model and the jitter.
import { byId, fill, h } from './dom.js';
import { edit, state, subscribe } from './store.js';

const HOSTS = { node: 'Node.js', browser: 'Browsers' };

export function startSettings() {
  const model = /** @type {HTMLSelectElement} */ (byId('model'));
  const jitter = /** @type {HTMLInputElement} */ (byId('jitter'));
  const optionsFor = (/** @type {string} */ host) =>
    state.models.filter((each) => each.host === host).map(({ name, title }) => h('option', { value: name }, title));
  model.addEventListener('change', () => edit({ model: model.value }));
  jitter.addEventListener('change', () => edit({ jitterMs: jitter.value ? jitter.valueAsNumber : null }));
  subscribe(['models'], () => fill(model, ...Object.entries(HOSTS).map(([host, label]) => h('optgroup', { label }, ...optionsFor(host)))));
  subscribe(['models', 'request'], () => {
    model.value = state.request.model;
    jitter.value = String(state.request.jitterMs ?? '');
  });
}
