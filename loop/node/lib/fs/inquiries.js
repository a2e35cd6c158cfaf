// The operations that only look.
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { encodeName, entryAt, find, optionsOf, placeOf } = require('./arguments');
const { absolute, ancestry, folders } = require('./volume');

/** @typedef {import('./table').Operation} Operation */

const EXECUTE = 1;
const stats = () => require('./stats');
const failures = () => require('./failures');

/** @type {(syscall: string) => Operation} */
const statter = (syscall) => (form, path, options) => {
  const place = placeOf(path);
  if (options?.bigint || options?.signal) unsupported(`fs.${syscall} with ${options.bigint ? 'bigint' : 'signal'}`);
  const mayMiss = options?.throwIfNoEntry === false && traits.STAT_MAY_NOT_THROW;
  if (mayMiss && form !== 'sync') unsupported(`fs.${syscall} with throwIfNoEntry`);
  const call = () => (mayMiss && !entryAt(place) ? undefined : stats().statsOf(find(place, syscall)));
  return { paths: [place.path], call };
};

/** @type {Operation} */
function fstat(form, fd, options) {
  if (options?.bigint) unsupported('fs.fstat with bigint');
  const call = () => stats().statsOf(require('./disk').fileOf(fd, 'fstat').entry);
  return require('./descriptors').onDescriptor(fd, call, { writes: false });
}

/** @type {Operation} */
function access(form, path, mode) {
  const place = placeOf(path);
  if (mode != null && (mode & 7) !== mode) unsupported(`fs.access with the mode ${String(mode)}`);
  const call = () => {
    const { names, mode: bits = 0 } = find(place, 'access');
    if (mode & EXECUTE && !names && !(bits & 0o100)) throw failures().systemError('EACCES', 'access', place.name);
  };
  return { paths: [place.path], call };
}

/** @type {Operation} */
function readdir(form, path, options) {
  const { encoding, withFileTypes } = optionsOf(options, 'readdir', traits.READDIR_RECURSES ? ['recursive'] : []);
  const place = placeOf(path);
  const call = () => {
    const { names } = find(place, 'scandir');
    if (!names) throw failures().systemError('ENOTDIR', 'scandir', place.name);
    return [...names].sort().map((name) => {
      const shown = encodeName(name, encoding);
      return withFileTypes ? stats().direntOf(shown, place.name, folders.has(absolute(name, place.path))) : shown;
    });
  };
  return { paths: [place.path], call };
}

/**
 * The promise form asks the system. The others look at each part of the path in turn.
 * @type {Operation}
 */
function realpath(form, given, options) {
  const { encoding } = optionsOf(options, 'realpath');
  const place = placeOf(given);
  const path = absolute(place.name);
  function* walk() {
    if (form === 'promise') find(place, 'realpath');
    for (const part of form === 'promise' ? [] : ancestry(path).reverse().slice(1)) {
      find({ name: part, path: part }, 'lstat');
      if (part !== path) yield;
    }
    return encodeName(path, encoding);
  }
  return { paths: [path], steps: walk() };
}

module.exports = { access, fstat, lstat: statter('lstat'), readdir, realpath, stat: statter('stat') };
