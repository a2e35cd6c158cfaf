// Paths and options as the program gives them.
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { absolute, files, folders } = require('./volume');

/**
 * `name` is the path as it was given, and `path` its absolute form.
 * @typedef {{ name: string, path: string }} Place
 */

const ENCODINGS = ' utf8 utf-8 utf16le utf-16le ucs2 ucs-2 latin1 binary base64 base64url hex ascii buffer ';
const validators = () => require('../validators');

/** @type {(path: any, label: string) => string} */
function nameFrom(path, label) {
  if (path instanceof Uint8Array) return require('../buffer').Buffer.from(path).toString();
  if (path?.href && path.protocol) return require('../url').fileURLToPath(path);
  throw validators().badType(label, ['string', 'Buffer', 'URL'], path);
}

/** @type {(given: unknown, label?: string) => Place} */
function placeOf(given, label = 'path') {
  const name = typeof given === 'string' ? given : nameFrom(given, label);
  if (name.includes('\0')) {
    const kinds = traits.NUL_ERROR_NAMES_URL ? 'string, Uint8Array, or URL' : 'string or Uint8Array';
    throw validators().badValue(label, name, `must be a ${kinds} without null bytes`);
  }
  const path = name && absolute(name);
  if (path.startsWith('/dev/') || path.startsWith('/proc/')) unsupported(`fs on ${path}`);
  return { name, path };
}

/**
 * What is there, if anything.
 * @param {Place} place
 */
const entryAt = ({ name, path }) => folders.get(path) ?? (name.endsWith('/') ? undefined : files.get(path));

/**
 * What is there. Otherwise it throws the error of the system call, which may name other paths.
 * @type {(place: Place, syscall: string, names?: string[]) => import('./volume').Entry}
 */
function find(place, syscall, names = [place.name]) {
  const entry = entryAt(place);
  if (entry) return entry;
  const { systemError, whyMissing } = require('./failures');
  throw systemError(files.has(place.path) ? 'ENOTDIR' : whyMissing(place.path), syscall, ...names);
}

/**
 * A string stands for the encoding. The options in `refused` end the run if they are set.
 * @type {(options: any, api: string, refused?: string[]) => Record<string, any>}
 */
function optionsOf(options, api, refused = []) {
  if (options == null || typeof options === 'function') return {};
  if (typeof options === 'string') options = { encoding: options };
  if (typeof options !== 'object') throw validators().badType('options', ['string', 'Object'], options);
  const { encoding } = options;
  if (encoding && !ENCODINGS.includes(` ${encoding} `.toLowerCase())) throw require('./failures').badEncoding(encoding);
  for (const name of refused) if (options[name]) unsupported(`fs.${api} with ${name}`);
  return options;
}

/**
 * The `abortedAt` of a plan that looks at its signal before it starts, and after each of `trips`.
 * @type {(form: string, signal: any, trips: number[]) => import('./jobs').Plan['abortedAt']}
 */
function watch(form, signal, trips) {
  if (!signal || form === 'sync') return undefined;
  if (!traits.FILES_TAKE_SIGNALS) unsupported('fs with a signal');
  validators().validateAbortSignal(signal, 'options.signal');
  const looks = [0, ...(traits.WHOLE_FILE_TAKES_ONE_TRIP ? [1] : trips)];
  return (trip) => signal.aborted && looks.includes(trip) ? require('../errors').abortError(signal) : undefined;
}

/** @type {(encoding: unknown) => boolean} */
const isUtf8 = (encoding) => encoding === 'utf8' || encoding === 'utf-8';

/**
 * A file's name in the encoding that was asked for.
 * @type {(name: string, encoding?: string) => any}
 */
function encodeName(name, encoding) {
  if (!encoding || isUtf8(encoding)) return name;
  const bytes = require('../buffer').Buffer.from(name);
  return encoding === 'buffer' ? bytes : bytes.toString(encoding);
}

module.exports = { encodeName, entryAt, find, isUtf8, optionsOf, placeOf, watch };
