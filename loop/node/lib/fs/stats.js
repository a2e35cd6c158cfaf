// Stats and Dirent.
const traits = require('native:traits');
const { epochMs } = require('native:run');

/** @typedef {import('./volume').Entry} Entry */

const KIND = 0o170000;
const FOLDER = 0o040000;
const FILE = 0o100000;
const BLOCK = 4096;
const TIMES = ['atime', 'mtime', 'ctime', 'birthtime'];
const TYPE = Symbol('type');
/** The bits of a mode and the type of a Dirent, for each question. */
const KINDS = {
  isDirectory: [FOLDER, 2],
  isFile: [FILE, 1],
  isBlockDevice: [0o060000, 7],
  isCharacterDevice: [0o020000, 6],
  isSymbolicLink: [0o120000, 3],
  isFIFO: [0o010000, 4],
  isSocket: [0o140000, 5],
};
let lastInode = 1000;

class Stats {}
class Dirent {}

/** @type {(object: object, key: string, value: unknown) => any} */
const define = (object, key, value) =>
  Object.defineProperty(object, key, { value, writable: true, configurable: true, enumerable: true });

for (const [question, [bits, type]] of Object.entries(KINDS)) {
  define(Stats.prototype, question, /** @this {any} */ function () {
    return (this.mode & KIND) === bits;
  });
  define(Dirent.prototype, question, /** @this {any} */ function () {
    return this[TYPE] === type;
  });
}

/** @type {(stats: any, time: string) => Date} */
const addDate = (stats, time) => define(stats, time, new Date(Math.round(stats[`${time}Ms`])))[time];

for (const time of traits.STATS_HAVE_LAZY_DATES ? TIMES : []) {
  Object.defineProperty(Stats.prototype, time, {
    get() {
      return addDate(this, time);
    },
    set(value) {
      define(this, time, value);
    },
    enumerable: true,
    configurable: true,
  });
}

/** @param {Entry} entry */
function statsOf(entry) {
  const { names, text, born = epochMs(), changed = born, mode = names ? 0o755 : 0o644 } = entry;
  const isAscii = text !== undefined && !/[\u0080-\uffff]/.test(text);
  const size = names ? BLOCK : isAscii ? text.length : require('./disk').bytesOf(entry).length;
  const stats = Object.assign(
    new Stats(),
    { dev: 2049, mode: mode | (names ? FOLDER : FILE), nlink: names ? 2 : 1, uid: 1000, gid: 1000, rdev: 0 },
    { blksize: BLOCK, ino: (entry.ino ??= ++lastInode), size, blocks: Math.ceil(size / BLOCK) * 8 },
    { atimeMs: born, mtimeMs: changed, ctimeMs: changed, birthtimeMs: born },
  );
  if (!traits.STATS_HAVE_LAZY_DATES) for (const time of TIMES) addDate(stats, time);
  return stats;
}

/** @type {(name: unknown, parentPath: string, isFolder: boolean) => Dirent} */
function direntOf(name, parentPath, isFolder) {
  const where = [traits.READDIR_RECURSES && { parentPath }, traits.DIRENT_HAS_PATH && { path: parentPath }];
  return Object.assign(new Dirent(), { name }, ...where, { [TYPE]: KINDS[isFolder ? 'isDirectory' : 'isFile'][1] });
}

module.exports = { Dirent, Stats, direntOf, statsOf };
