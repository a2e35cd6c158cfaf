// Reading a whole file.
const traits = require('native:traits');
const { entryAt, find, isUtf8, optionsOf, placeOf, watch } = require('./arguments');

/** @typedef {import('./table').Form} Form */

const disk = () => require('./disk');

/**
 * The steps between opening and closing. A file that is still text needs no Buffer.
 * @param {Form} form
 * @param {import('./disk').OpenFile} file
 * @param {string} [encoding]
 */
function* readRest(form, file, encoding) {
  const { entry } = file;
  if (form === 'promise' && traits.PROMISED_READ_SEEKS_END && !entry.names && (entry.text || entry.size)) yield;
  if (entry.text !== undefined && isUtf8(encoding) && file.isPrivate) return entry.text;
  const bytes = require('../buffer').Buffer.from(disk().take(file, Infinity));
  return encoding ? bytes.toString(encoding) : bytes;
}

/**
 * @param {Form} form
 * @param {import('./arguments').Place} place
 * @param {Record<string, any>} options
 */
function* openAndRead(form, place, { flags, encoding }) {
  const file = flags ? disk().openFile(place, flags) : { entry: find(place, 'open'), canRead: true, isPrivate: true };
  try {
    yield true;
    yield;
    return yield* readRest(form, { path: place.path, position: 0, ...file }, encoding);
  } finally {
    yield true;
  }
}

/** @type {import('./table').Operation} */
function readFile(form, path, options) {
  const { encoding, flag = 'r', signal } = optionsOf(options, 'readFile', typeof path === 'number' ? ['signal'] : []);
  if (typeof path === 'number' && path >>> 0 === path) {
    const steps = (function* () {
      const file = disk().fileOf(path, 'fstat');
      yield;
      return yield* readRest(form, file, encoding);
    })();
    return { paths: disk().pathsOf(path), writes: true, steps };
  }
  const place = placeOf(path);
  const flags = flag === 'r' ? 0 : disk().flagsOf(flag);
  const steps = openAndRead(form, place, { flags, encoding });
  const trips = entryAt(place) ? 4 : 1;
  const abortedAt = watch(form, signal, form === 'promise' ? [1, 2] : [2]);
  const isFused = traits.WHOLE_FILE_TAKES_ONE_TRIP;
  return { paths: [place.path], writes: flags !== 0, steps, trips, isFused, abortedAt };
}

module.exports = { readFile };
