// Writing a whole file.
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { Buffer } = require('../buffer');
const { bytesOf } = require('../buffer/encodings');
const { badType, validateInteger } = require('../validators');
const { find, optionsOf, placeOf, watch } = require('./arguments');
const { COPYFILE_EXCL, O_EXCL, O_RDWR } = require('./constants');
const disk = require('./disk');
const { systemError } = require('./failures');
const { folders, parentOf } = require('./volume');

/** @typedef {import('./table').Operation} Operation */

/** @type {(form: string, data: any, encoding?: string) => Uint8Array} */
function bytesFrom(form, data, encoding) {
  if (ArrayBuffer.isView(data)) return bytesOf(data);
  if (typeof data !== 'string' && traits.WRITE_FILE_CHECKS_DATA) {
    const isIterable = data?.[Symbol.iterator] || data?.[Symbol.asyncIterator];
    if (form === 'promise' && isIterable) unsupported('fs.promises.writeFile of an iterable');
    throw badType('data', ['string', 'Buffer', 'TypedArray', 'DataView'], data);
  }
  return Buffer.from(String(data), encoding || 'utf8');
}

/**
 * Opens, does each of `actions`, and closes.
 * @param {() => import('./disk').OpenFile} open
 * @param {((file: import('./disk').OpenFile) => unknown)[]} actions
 */
function* withFile(open, actions, closes = true) {
  const file = open();
  try {
    for (const action of actions) {
      yield;
      action(file);
    }
  } finally {
    if (closes) yield true;
  }
}

/** @type {(api: string, usualFlag: string) => Operation} */
const writer = (api, usualFlag) => (form, path, data, options) => {
  const { encoding, flag, mode, signal } = optionsOf(options, api, ['flush', typeof path === 'number' ? 'signal' : '']);
  const bytes = bytesFrom(form, data, encoding);
  if (typeof path === 'number' && path >>> 0 === path) {
    return { paths: disk.pathsOf(path), writes: true, call: () => void disk.put(path, bytes) };
  }
  const place = placeOf(path);
  const flags = disk.flagsOf(flag || usualFlag);
  const bits = disk.modeOf(mode, 0o666, 0o600);
  const actions = form === 'promise' && !bytes.length ? [] : [(/** @type {any} */ file) => disk.put(file, bytes)];
  const steps = withFile(() => disk.openFile(place, flags, bits), actions);
  const opens = !flag && folders.has(parentOf(place.path)) && !folders.has(place.path);
  const trips = opens ? 2 + actions.length : 1;
  const abortedAt = watch(form, signal, actions.length ? [1] : []);
  return { paths: [place.path], writes: true, steps, trips, isFused: traits.WHOLE_FILE_TAKES_ONE_TRIP, abortedAt };
};

/** @type {Operation} */
function truncate(form, path, length = 0) {
  if (typeof path === 'number') unsupported('fs.truncate of a descriptor');
  validateInteger(length, 'len');
  const place = placeOf(path);
  const cut = (/** @type {any} */ file) => disk.resize(file.entry, Math.max(0, length));
  const closes = form !== 'promise' || Boolean(traits.PROMISED_TRUNCATE_CLOSES);
  return { paths: [place.path], writes: true, steps: withFile(() => disk.openFile(place, O_RDWR), [cut], closes) };
}

/** @type {Operation} */
function copyFile(form, source, destination, mode) {
  const from = placeOf(source, 'src');
  const to = placeOf(destination, 'dest');
  if (mode != null && ![0, 1, 2, 3].includes(mode)) unsupported(`fs.copyFile with the mode ${String(mode)}`);
  const names = [from.name, to.name];
  const call = () => {
    const entry = find(from, 'copyfile', names);
    if (entry.names) throw systemError('EISDIR', 'copyfile', from.name, to.name);
    const bytes = Buffer.from(disk.bytesOf(entry));
    const flags = disk.flagsOf('w') | (mode & COPYFILE_EXCL ? O_EXCL : 0);
    const file = disk.openFile(to, flags, entry.mode, 'copyfile', names);
    file.entry.mode = entry.mode;
    disk.put(file, bytes);
  };
  return { paths: [from.path, to.path], writes: true, call };
}

module.exports = { appendFile: writer('appendFile', 'a'), copyFile, truncate, writeFile: writer('writeFile', 'w') };
