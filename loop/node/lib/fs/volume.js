// The simulated disk: the program's folder, with `files` and the main source in it. Paths are absolute and normal.
const { hasProgram, programFiles, programFolder } = require('native:modules');

let workingFolder = programFolder;

/** @param {string} folder */
function moveTo(folder) {
  workingFolder = folder;
}

/**
 * The absolute, normal form of `path` as seen from `folder`.
 * @param {string} path
 */
function absolute(path, folder = workingFolder) {
  const whole = path.startsWith('/') ? path : `${folder}/${path}`;
  if (!whole.includes('/.') && !whole.includes('//') && !whole.endsWith('/')) return whole;
  const parts = [];
  for (const part of whole.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return `/${parts.join('/')}`;
}

/** @param {string} path */
const parentOf = (path) => path.slice(0, path.lastIndexOf('/')) || '/';

/**
 * A folder and those around it, up to the root.
 * @param {string} folder
 */
function ancestry(folder) {
  const chain = [folder];
  while (folder !== '/') chain.push((folder = parentOf(folder)));
  return chain;
}

/**
 * A file is `text` until its bytes are needed; then it is the first `size` of `bytes`. A folder has `names`.
 * @typedef {{ text?: string, bytes?: any, size?: number, names?: Set<string>, mode?: number, ino?: number,
 *   born?: number, changed?: number }} Entry
 */

/** @type {Map<string, Entry>} */
const files = new Map();
/** @type {Map<string, Entry>} */
const folders = new Map([['/', { names: new Set() }]]);

/** @param {string} path */
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);

/**
 * Makes the folders around it as needed.
 * @type {(path: string, entry: Entry) => void}
 */
function add(path, entry) {
  const parent = parentOf(path);
  if (!folders.has(parent)) add(parent, { names: new Set() });
  folders.get(parent)?.names?.add(nameOf(path));
  (entry.names ? folders : files).set(path, entry);
}

/**
 * A missing file is empty.
 * @type {(path: string) => string}
 */
function textOf(path) {
  const file = files.get(path);
  return file?.text ?? file?.bytes.toString('utf8', 0, file.size) ?? '';
}

add('/tmp', { names: new Set() });

/** Where this module is part of a heap image, the run calls it as it starts. */
function mount() {
  for (const [name, text] of Object.entries(programFiles())) add(absolute(name, programFolder), { text });
}

if (hasProgram()) mount();

module.exports = { absolute, add, ancestry, files, folders, mount, moveTo, nameOf, parentOf, textOf };
