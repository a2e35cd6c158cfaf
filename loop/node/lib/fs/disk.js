// Open files and their contents.
const { epochMs, unsupported } = require('native:run');
const { peek } = require('native:pool');
const { entryAt, find } = require('./arguments');
const { O_APPEND, O_CREAT, O_DIRECTORY, O_EXCL, O_RDWR, O_SYNC, O_TRUNC, O_WRONLY } = require('./constants');
const { badOption, systemError } = require('./failures');
const { add, folders, parentOf } = require('./volume');

/** @typedef {import('./volume').Entry} Entry */
/** @typedef {import('./arguments').Place} Place */
/**
 * No descriptor leads to a private one.
 * @typedef {{ entry: Entry, path: string, position: number, canRead?: boolean, canWrite?: boolean,
 *   appends?: boolean, isPrivate?: boolean }} OpenFile
 */

/** `mask` is that of process.umask. */
const creation = { mask: 0o022 };
/** Node keeps the lower ones for itself. */
const FIRST_DESCRIPTOR = 17;
const buffers = () => require('../buffer').Buffer;
const wallClock = () => epochMs() + peek();

/** @type {(OpenFile | undefined)[]} */
const descriptors = [];

/** @type {(flag: any) => number} */
function flagsOf(flag) {
  if (typeof flag === 'number') return flag;
  if (!/^(r|rs|sr|[wa]x?|x[wa]|as|sa)\+?$/.test(flag)) throw badOption('flags', flag);
  const has = (/** @type {string} */ letter, /** @type {number} */ bits) => (flag.includes(letter) ? bits : 0);
  const access = has('+', O_RDWR) || (flag.includes('r') ? 0 : O_WRONLY);
  return access | has('w', O_CREAT | O_TRUNC) | has('a', O_CREAT | O_APPEND) | has('x', O_EXCL) | has('s', O_SYNC);
}

/**
 * Whether a missing permission stops anything depends on the user, so the owner keeps all of `needed`.
 * @type {(mode: any, usual: number, needed: number) => number}
 */
function modeOf(mode, usual, needed) {
  const bits = typeof mode === 'string' && /^[0-7]+$/.test(mode) ? parseInt(mode, 8) : (mode ?? usual);
  if (bits >>> 0 !== bits || (bits & needed) !== needed) unsupported(`fs with the mode ${String(mode)}`);
  if (creation.mask & needed) unsupported(`fs with the umask 0o${creation.mask.toString(8)}`);
  return bits & 0o7777 & ~creation.mask;
}

/**
 * Puts a new entry into a folder that must exist.
 * @type {(place: Place, entry: Entry, syscall: string, names?: string[]) => Entry}
 */
function create({ name, path }, entry, syscall, names = [name]) {
  const parent = find({ name: '/', path: path && parentOf(path) }, syscall, names);
  if (!entry.names && name.endsWith('/')) throw systemError('EISDIR', syscall, ...names);
  parent.changed = wallClock();
  entry.changed = entry.born = parent.changed;
  add(path, entry);
  return entry;
}

/**
 * The bytes of a file, not a copy.
 * @type {(entry: Entry) => any}
 */
function bytesOf(entry) {
  if (entry.text !== undefined) {
    entry.bytes = buffers().from(entry.text);
    entry.size = entry.bytes.length;
    entry.text = undefined;
  }
  return entry.bytes.subarray(0, entry.size);
}

/** @type {(entry: Entry, size: number) => void} */
function resize(entry, size) {
  const old = bytesOf(entry);
  if (size > entry.bytes.length) {
    entry.bytes = buffers().alloc(Math.max(size, 2 * old.length));
    entry.bytes.set(old);
  } else if (size > old.length) {
    entry.bytes.fill(0, old.length, size);
  }
  entry.size = size;
  entry.changed = wallClock();
}

/** @type {(place: Place, flags: number, mode?: number, syscall?: string, names?: string[]) => OpenFile} */
function openFile(place, flags, mode = 0o644, syscall = 'open', names = [place.name]) {
  const canWrite = (flags & (O_WRONLY | O_RDWR)) !== 0;
  const isNew = flags & O_CREAT && !entryAt(place);
  const entry = isNew ? create(place, { text: '', mode }, syscall, names) : find(place, syscall, names);
  if (!isNew && flags & O_CREAT && flags & O_EXCL) throw systemError('EEXIST', syscall, ...names);
  if (folders.has(place.path) && (canWrite || flags & O_CREAT)) throw systemError('EISDIR', syscall, ...names);
  if (!entry.names && flags & O_DIRECTORY) throw systemError('ENOTDIR', syscall, ...names);
  if (!entry.names && flags & O_TRUNC) resize(entry, 0);
  return { entry, path: place.path, position: 0, canRead: !(flags & O_WRONLY), canWrite, appends: !!(flags & O_APPEND) };
}

/**
 * Reads at `position`, or else at the file's own, which it moves. The result is not a copy.
 * @type {(file: OpenFile, length: number, position?: number) => Uint8Array}
 */
function take(file, length, position) {
  if (!file.canRead || file.entry.names) throw systemError(file.canRead ? 'EISDIR' : 'EBADF', 'read');
  const start = position ?? file.position;
  const bytes = bytesOf(file.entry).subarray(start, start + length);
  if (position === undefined) file.position += bytes.length;
  return bytes;
}

/**
 * Writes likewise. Returns the count.
 * @type {(fd: number | OpenFile, bytes: Uint8Array, position?: number) => number}
 */
function put(fd, bytes, position) {
  if (fd === 1 || fd === 2) {
    require('native:console').write(fd === 1 ? 0 : 1, buffers().from(bytes).toString());
    return bytes.length;
  }
  const file = typeof fd === 'number' ? fileOf(fd, 'write') : fd;
  if (!file.canWrite) throw systemError('EBADF', 'write');
  if (bytes.length === 0) return 0;
  const size = bytesOf(file.entry).length;
  const start = file.appends ? size : (position ?? file.position);
  resize(file.entry, Math.max(size, start + bytes.length));
  file.entry.bytes.set(bytes, start);
  if (position === undefined) file.position = start + bytes.length;
  return bytes.length;
}

/** @type {(fd: number, syscall: string) => OpenFile} */
function fileOf(fd, syscall) {
  if (fd >= 0 && fd < FIRST_DESCRIPTOR) unsupported(`fs.${syscall} of descriptor ${fd}`);
  const file = descriptors[fd - FIRST_DESCRIPTOR];
  if (!file) throw systemError('EBADF', syscall);
  return file;
}

/** @type {(fd: number) => string[]} */
const pathsOf = (fd) => [descriptors[fd - FIRST_DESCRIPTOR]?.path ?? `/dev/fd/${fd}`];

/** @param {OpenFile} file */
function addDescriptor(file) {
  const free = descriptors.indexOf(undefined);
  const index = free < 0 ? descriptors.length : free;
  descriptors[index] = file;
  return FIRST_DESCRIPTOR + index;
}

/** @param {number} fd */
function closeDescriptor(fd) {
  fileOf(fd, 'close');
  descriptors[fd - FIRST_DESCRIPTOR] = undefined;
}

module.exports = {
  addDescriptor,
  bytesOf,
  closeDescriptor,
  create,
  creation,
  fileOf,
  flagsOf,
  modeOf,
  openFile,
  pathsOf,
  put,
  resize,
  take,
  wallClock,
};
