// The gallery: the programs of examples/, set up by their own comments as docs/playground.md describes.
import { fetchJson } from './api.js';
import { byId, h } from './dom.js';
import { load, state, subscribe, update } from './store.js';

/** @param {string} text */
const titleOf = (text) => /^(?:\/\/|<!--) (.*?)(?: -->)?$/m.exec(text)?.[1];

/**
 * The other files that an example names, such as a module that it imports.
 * @param {string} text
 * @param {Record<string, string>} examples
 */
const filesOf = (text, examples) => Object.fromEntries(Object.entries(examples).filter(([name]) => text.includes(`./${name}`)));

/**
 * @param {string} name
 * @param {Record<string, string>} examples
 * @param {string} defaultModel The model that `node` stands for.
 */
function open(name, examples, defaultModel) {
  const text = examples[name];
  const files = filesOf(text, examples);
  /** @param {string} key */
  const setting = (key) => new RegExp(`^// ${key}: (.*)$`, 'm').exec(text)?.[1];
  const models = (setting('Models') ?? 'node').split(' ').map((model) => (model === 'node' ? defaultModel : model));
  if (name.endsWith('.html')) load({ html: text, files, model: 'chrome' });
  else {
    const [source] = text.split('\n// Models:');
    load({ source, files, model: models[0], events: JSON.parse(setting('Events') ?? '[]') });
  }
  update({ compared: models.length > 1 ? models : null, view: setting('View') ?? 'run' });
}

/** @param {string} defaultModel */
export async function startGallery(defaultModel) {
  /** @type {Record<string, string>} */
  const examples = await fetchJson('playground/examples.json');
  const helpers = Object.values(examples).flatMap((text) => Object.keys(filesOf(text, examples)));
  const options = Object.keys(examples)
    .filter((name) => !helpers.includes(name))
    .map((name) => h('option', { value: name }, titleOf(examples[name]) ?? name))
    .sort((a, b) => a.text.localeCompare(b.text));
  const picker = h('select', { id: 'gallery', 'aria-label': 'Examples' }, h('option', { value: '', disabled: true, selected: true }, 'Examples…'), ...options);
  let opened = state.request;
  picker.addEventListener('change', () => {
    const name = picker.value;
    open(name, examples, defaultModel);
    opened = state.request;
    picker.value = name;
  });
  subscribe(['request'], () => {
    if (state.request.source !== opened.source || state.request.html !== opened.html) picker.value = '';
  });
  byId('toolbar').prepend(picker);
}
