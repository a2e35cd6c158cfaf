// The editor: one CodeMirror, with a document and a tab for each pane.
import { byId, fill, h } from './dom.js';
import { addFile, moveFile, paneIdOf, panesOf } from './panes.js';
import { state, subscribe } from './store.js';
import { listenToTabs, selectTab } from './tabs.js';

/** @typedef {import('./api.js').Position} Position */

const SCROLL_MARGIN_PX = 60;

const { CodeMirror } = /** @type {any} */ (globalThis);
// Tab is left to the browser, so that the editor does not trap the keyboard.
const editor = CodeMirror(byId('editor'), { lineNumbers: true, lineWrapping: true, tabSize: 2, extraKeys: { Tab: false, 'Shift-Tab': false } });
const fileName = /** @type {HTMLInputElement} */ (byId('file-name'));

/** @type {Map<string, any>} */
const documents = new Map();
let panes = panesOf(state.request);
let open = panes[0];
let typing = false;
/** @type {Record<'current' | 'faults', (() => void)[]>} What takes each kind of mark away. */
const erasers = { current: [], faults: [] };

/** @param {string} [complaint] */
function showHint(complaint) {
  const hint = byId('pane-hint');
  hint.textContent = complaint ?? open.hint ?? '';
  hint.hidden = !hint.textContent;
  hint.className = complaint ? 'notice bad' : 'muted';
}

/** @param {string} id */
function openPane(id) {
  open = panes.find((pane) => pane.id === id) ?? panes[0];
  if (editor.getDoc() !== documents.get(open.id)) editor.swapDoc(documents.get(open.id));
  editor.setOption('screenReaderLabel', open.label);
  selectTab(byId('panes'), open.id);
  byId('file-bar').hidden = open.file === undefined;
  fileName.value = open.file ?? '';
  showHint();
}

function showRequest() {
  panes = panesOf(state.request);
  for (const { id, text, mode } of panes) {
    if (!typing && documents.get(id)?.getValue() !== text) documents.set(id, CodeMirror.Doc(text, mode));
  }
  fill(byId('panes'), ...panes.map(({ id, label, text }) => h('button', { role: 'tab', 'data-tab': id, class: text && 'filled' }, label)));
  openPane(open.id);
}

function saveTyping() {
  typing = true;
  try {
    open.save(editor.getValue());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    showHint(`Not used yet. ${error.message}`);
  } finally {
    typing = false;
  }
}

function renameFile() {
  const name = fileName.value.trim();
  if (open.file === undefined || name === open.file) return;
  if (!name || Object.hasOwn(state.request.files, name)) return showHint('A file needs a name of its own.');
  moveFile(open.file, name);
  openPane(`files/${name}`);
}

/**
 * @param {keyof typeof erasers} kind
 * @param {Position} position
 * @param {string} className
 * @param {HTMLElement} [note] Goes under the line.
 */
function mark(kind, { file, line }, className, note) {
  const doc = documents.get(paneIdOf(file));
  const handle = line && doc?.getLineHandle(line - 1);
  if (!handle) return;
  doc.addLineClass(handle, 'wrap', className);
  const widget = note && doc.addLineWidget(handle, note);
  erasers[kind].push(() => {
    doc.removeLineClass(handle, 'wrap', className);
    widget?.clear();
  });
}

/** @param {keyof typeof erasers} kind */
function erase(kind) {
  for (const eraser of erasers[kind].splice(0)) eraser();
}

/**
 * Opens a position's pane and scrolls the editor to its line.
 * @param {Position} position
 */
export function revealLine({ file, line }) {
  if (!line) return;
  if (open.id !== paneIdOf(file)) openPane(paneIdOf(file));
  editor.scrollIntoView({ line: line - 1, ch: 0 }, SCROLL_MARGIN_PX);
}

/** @param {Position} position Without a line, it takes the mark away. */
export function markCurrentLine(position = {}) {
  revealLine(position);
  editor.operation(() => {
    erase('current');
    mark('current', position, 'current-line');
  });
}

/** @param {import('./notices.js').Notice[]} notices */
export function markFaults(notices) {
  erase('faults');
  for (const notice of notices) {
    mark('faults', notice, `fault-${notice.tone}`, h('div', { class: `notice ${notice.tone}` }, notice.message));
  }
}

export function startEditor() {
  editor.on('changes', saveTyping);
  // On a phone, following the current line would scroll the page away from the controls.
  editor.on('scrollCursorIntoView', (/** @type {unknown} */ _, /** @type {Event} */ event) => editor.hasFocus() || event.preventDefault());
  listenToTabs(byId('panes'), openPane);
  fileName.addEventListener('change', renameFile);
  byId('remove-file').addEventListener('click', () => moveFile(open.file ?? ''));
  byId('add-file').addEventListener('click', () => {
    openPane(`files/${addFile()}`);
    fileName.select();
  });
  subscribe(['request'], showRequest);
  showRequest();
}
