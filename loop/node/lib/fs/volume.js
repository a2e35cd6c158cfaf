// The simulated disk: the program's folder, with `files` and the main source in it. Paths are absolute and normal.
const { programFiles, programFolder } = require('native:modules');

/**
 * The absolute, normal form of `path` as seen from `folder`.
 * @param {string} path
 */
function absolute(path, folder = programFolder) {
  const parts = [];
  for (const part of (path.startsWith('/') ? path : `${folder}/${path}`).split('/')) {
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

/** @type {Map<string, string>} */
const files = new Map();
/** @type {Set<string>} */
const folders = new Set();

for (const [name, text] of Object.entries(programFiles())) {
  const path = absolute(name);
  files.set(path, text);
  for (let folder = parentOf(path); !folders.has(folder); folder = parentOf(folder)) folders.add(folder);
}

module.exports = { absolute, ancestry, files, folders, parentOf };
