// The operations that make, move and remove entries.
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { validateBoolean, validateObject, validateString } = require('../validators');
const { encodeName, entryAt, find, optionsOf, placeOf } = require('./arguments');
const { create, modeOf, wallClock } = require('./disk');
const { folderInTheWay, systemError } = require('./failures');
const { add, ancestry, files, folders, nameOf, parentOf } = require('./volume');

/** @typedef {import('./table').Operation} Operation */
/** @typedef {import('./arguments').Place} Place */
/** @typedef {import('./volume').Entry} Entry */

/** @type {(place: Place, call: () => unknown) => import('./jobs').Plan} */
const changing = (place, call) => ({ paths: [place.path], writes: true, call });

/** @param {string} path */
function remove(path) {
  const parent = /** @type {Entry} */ (folders.get(parentOf(path)));
  parent.names?.delete(nameOf(path));
  parent.changed = wallClock();
  if (!files.delete(path)) folders.delete(path);
}

/** @type {(place: Place, mode: number, syscall?: string) => void} */
function makeFolder(place, mode, syscall = 'mkdir') {
  if (folders.has(place.path) || files.has(place.path)) throw systemError('EEXIST', syscall, place.name);
  create(place, { names: new Set(), mode }, syscall);
}

/**
 * Returns the outermost folder that it made.
 * @type {(place: Place, mode: number) => string | undefined}
 */
function makeFolders({ name, path }, mode) {
  const missing = ancestry(path).filter((folder) => !folders.has(folder));
  if (missing.slice(1).some((folder) => files.has(folder))) throw systemError('ENOTDIR', 'mkdir', name);
  for (const folder of missing.reverse()) makeFolder({ name, path: folder }, mode);
  if (!traits.MKDIR_GIVES_FIRST_PATH || missing.length === 0) return undefined;
  return missing.slice(1).reduce(parentOf, missing.length > 1 ? name.replace(/\/+$/, '') : name);
}

/** @type {Operation} */
function mkdir(form, path, options) {
  const { recursive = false, mode } = typeof options === 'object' && options ? options : { mode: options };
  const place = placeOf(path);
  validateBoolean(recursive, 'options.recursive');
  const bits = modeOf(mode, 0o777, 0o700);
  return changing(place, () => {
    if (!recursive) return makeFolder(place, bits);
    if (traits.MKDIR_ERROR_LACKS_PATH && form !== 'sync' && files.has(place.path)) throw systemError('EEXIST', 'mkdir');
    return makeFolders(place, bits);
  });
}

/** @type {Operation} */
function mkdtemp(form, prefix, options) {
  const { encoding } = optionsOf(options, 'mkdtemp');
  validateString(prefix, 'prefix');
  const place = placeOf(prefix + require('../crypto/random').randomBytes(3).toString('hex'), 'prefix');
  return changing(place, () => {
    makeFolder(place, 0o700, 'mkdtemp');
    return encodeName(place.name, encoding);
  });
}

/**
 * Looks, tries to remove, and for a full folder lists it, empties it side by side, and tries again.
 * @param {string} path
 * @returns {Generator<undefined>}
 */
function* removeTree(path) {
  const entry = entryAt({ name: path, path });
  if (!entry) return;
  yield;
  if (entry.names?.size) {
    yield;
    let children = [...entry.names].map((name) => removeTree(`${path}/${name}`));
    while (children.length > 0) {
      yield;
      children = children.filter((child) => !child.next().done);
    }
    yield;
    if (entry.names.size) throw systemError('ENOTEMPTY', 'rmdir', path);
  }
  if (entryAt({ name: path, path })) remove(path);
}

/** @type {Operation} */
function rm(form, path, options = {}) {
  const place = placeOf(path);
  validateObject(options, 'options');
  const { force = false, recursive = false } = options;
  validateBoolean(recursive, 'options.recursive');
  validateBoolean(force, 'options.force');
  if (place.path === '/') unsupported('fs.rm of the root');
  function* steps() {
    const entry = force ? entryAt(place) : find(place, traits.RM_USES_LSTAT ? 'lstat' : 'stat');
    if (entry?.names && !recursive) throw folderInTheWay(place.name);
    yield;
    yield* removeTree(place.path);
  }
  return { paths: [place.path], writes: true, steps: steps() };
}

/** @type {Operation} */
function rmdir(form, path, options) {
  const place = placeOf(path);
  if (options?.recursive) unsupported('fs.rmdir with recursive');
  return changing(place, () => {
    const { names } = find(place, 'rmdir');
    if (!names || names.size) throw systemError(names ? 'ENOTEMPTY' : 'ENOTDIR', 'rmdir', place.name);
    remove(place.path);
  });
}

/** @type {Operation} */
function unlink(form, path) {
  const place = placeOf(path);
  return changing(place, () => {
    if (find(place, 'unlink').names) throw systemError('EISDIR', 'unlink', place.name);
    remove(place.path);
  });
}

/** @type {(from: string, to: string) => void} */
function move(from, to) {
  const entry = /** @type {Entry} */ (entryAt({ name: from, path: from }));
  add(to, entry);
  for (const name of entry.names ?? []) move(`${from}/${name}`, `${to}/${name}`);
  if (!files.delete(from)) folders.delete(from);
}

/**
 * The code of the error, if `entry` cannot go from one path to the other.
 * @type {(entry: Entry, from: Place, to: Place) => string | undefined}
 */
function whyImmovable(entry, from, to) {
  const target = entryAt(to);
  if (to.path.startsWith(`${from.path}/`)) return 'EINVAL';
  if (from.path.startsWith(`${to.path}/`)) return 'ENOTEMPTY';
  if (!target) return undefined;
  if (!entry.names) return target.names && 'EISDIR';
  return target.names ? (target.names.size ? 'ENOTEMPTY' : undefined) : 'ENOTDIR';
}

/** @type {Operation} */
function rename(form, oldPath, newPath) {
  const from = placeOf(oldPath, 'oldPath');
  const to = placeOf(newPath, 'newPath');
  const call = () => {
    const entry = find(from, 'rename', [from.name, to.name]);
    find({ name: '/', path: to.path && parentOf(to.path) }, 'rename', [from.name, to.name]);
    if (from.path === to.path) return;
    const code = whyImmovable(entry, from, to);
    if (code) throw systemError(code, 'rename', from.name, to.name);
    move(from.path, to.path);
    remove(from.path);
  };
  return { paths: [from.path, to.path], writes: true, call };
}

module.exports = { mkdir, mkdtemp, rename, rm, rmdir, unlink };
