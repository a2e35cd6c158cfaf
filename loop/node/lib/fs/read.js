// Reading a whole file.
const traits = require('native:traits');
const { entryAt, find, isUtf8, optionsOf, placeOf, watch } = require('./arguments');

/** @typedef {import('./table').Form} Form */

const disk = () => require('./disk');

/** @param {Form} form */
function pieceSize(form) {
  if (form === 'promise') return traits.PROMISED_READ_PIECES_ARE_SMALL ? 16 << 10 : 512 << 10;
  return traits.READ_PIECES_ARE_SMALL ? 8 << 10 : 512 << 10;
}

/**
 * Whether reading it takes several trips. A character has at most three bytes.
 * @type {(form: Form, entry?: import('./volume').Entry) => boolean}
 */
function isLarge(form, entry) {
  if (form === 'sync' || !entry || entry.names) return false;
  const most = pieceSize(form);
  if (entry.text !== undefined && entry.text.length * 3 <= most) return false;
  disk().bytesOf(entry);
  return Number(entry.size) > most;
}

/** @type {(form: Form, file: import('./disk').OpenFile) => Generator<undefined, any>} */
function* readPieces(form, file) {
  const { Buffer } = require('../buffer');
  const pieces = [];
  for (let left = Number(file.entry.size); ; yield) {
    const piece = Buffer.from(disk().take(file, Math.min(left, pieceSize(form))));
    pieces.push(piece);
    left -= piece.length;
    if (left === 0 || piece.length === 0) return Buffer.concat(pieces);
  }
}

/**
 * The steps between opening and closing. A file that is still text needs no Buffer.
 * @param {Form} form
 * @param {import('./disk').OpenFile} file
 * @param {string} [encoding]
 */
function* readRest(form, file, encoding) {
  const { entry } = file;
  if (form === 'promise' && traits.PROMISED_READ_SEEKS_END && !entry.names && (entry.text || entry.size)) yield;
  const inPieces = isLarge(form, entry);
  if (!inPieces && entry.text !== undefined && isUtf8(encoding) && file.isPrivate) return entry.text;
  const bytes = inPieces ? yield* readPieces(form, file) : require('../buffer').Buffer.from(disk().take(file, Infinity));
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
    if (!traits.WHOLE_FILE_TAKES_ONE_TRIP) yield true;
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
  const entry = entryAt(place);
  const trips = entry ? 4 : 1;
  const inPieces = isLarge(form, entry);
  if (inPieces && signal) require('native:run').unsupported('fs.readFile of a large file with a signal');
  const abortedAt = watch(form, signal, form === 'promise' ? [1, 2] : [2]);
  const isFused = traits.WHOLE_FILE_TAKES_ONE_TRIP && !inPieces;
  return { paths: [place.path], writes: flags !== 0, steps, trips, isFused, abortedAt };
}

module.exports = { readFile };
