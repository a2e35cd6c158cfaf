// The parts of a request as texts to edit: the script, the page, the user's input, and each file.
import { edit, state } from './store.js';

/**
 * @typedef {object} Pane
 * @property {string} id
 * @property {string} label
 * @property {string} mode CodeMirror's name for the language.
 * @property {string} text
 * @property {(text: string) => void} save Throws a SyntaxError if the text cannot be used.
 * @property {string} [hint]
 * @property {string} [file] Its name in `files`.
 */

/** @type {Record<string, string>} */
const MODES = { js: 'javascript', mjs: 'javascript', cjs: 'javascript', json: 'application/json', html: 'htmlmixed', css: 'css' };

/**
 * The pane that holds a position's `file`.
 * @param {string} [file]
 */
export const paneIdOf = (file) => (!file ? 'source' : file === 'html' ? 'html' : `files/${file}`);

/** @param {string} text */
function saveEvents(text) {
  const events = text.trim() ? JSON.parse(text) : [];
  if (!Array.isArray(events)) throw new SyntaxError('The events must be a list, in square brackets.');
  edit({ events });
}

/**
 * @param {[string, string]} entry
 * @returns {Pane}
 */
const filePane = ([file, text]) => ({
  id: `files/${file}`,
  label: file,
  file,
  text,
  mode: MODES[file.slice(file.lastIndexOf('.') + 1)] ?? 'text/plain',
  save: (changed) => edit({ files: { ...state.request.files, [file]: changed } }),
});

/**
 * @param {import('./store.js').Request} request
 * @returns {Pane[]}
 */
export const panesOf = ({ source, html, events, files }) => [
  { id: 'source', label: 'Script', mode: MODES.js, text: source, save: (text) => edit({ source: text }) },
  {
    id: 'html',
    label: 'HTML',
    mode: MODES.html,
    text: html,
    save: (text) => edit({ html: text }),
    hint: 'For browsers: a whole page, or the markup that comes before the script.',
  },
  {
    id: 'events',
    label: 'Events',
    mode: MODES.json,
    text: events.length > 0 ? `[\n${events.map((event) => `  ${JSON.stringify(event)}`).join(',\n')}\n]` : '',
    save: saveEvents,
    hint: 'For browsers: what the user does, as in [{"at": 100, "type": "click", "target": "#b"}]',
  },
  ...Object.entries(files).map(filePane),
];

/** Adds an empty file, and returns its name. */
export function addFile() {
  const { files } = state.request;
  let name = 'lib.js';
  for (let number = 2; Object.hasOwn(files, name); number++) name = `lib${number}.js`;
  edit({ files: { ...files, [name]: '' } });
  return name;
}

/**
 * @param {string} name
 * @param {string} [newName] Absent to remove the file.
 */
export function moveFile(name, newName) {
  const entries = Object.entries(state.request.files).map(([file, text]) => [file === name ? newName : file, text]);
  edit({ files: Object.fromEntries(entries.filter(([file]) => file !== undefined)) });
}
