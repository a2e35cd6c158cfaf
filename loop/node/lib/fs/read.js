// Reading a whole file: the arguments, the result, and the errors of the system calls.
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { absolute, ancestry, files, folders } = require('./volume');

/** @typedef {Error & { syscall: string }} SystemError */

const ENCODINGS = /^(utf-?8|utf-?16le|ucs-?2|latin1|binary|base64|base64url|hex|ascii|buffer)$/i;
const SYSTEM_ERRORS = {
  ENOENT: { errno: -2, text: 'no such file or directory' },
  ENOTDIR: { errno: -20, text: 'not a directory' },
  EISDIR: { errno: -21, text: 'illegal operation on a directory' },
};
const validators = () => require('../validators');

/** @type {(code: keyof typeof SYSTEM_ERRORS, syscall: string, path?: string, isSync?: boolean) => SystemError} */
function systemError(code, syscall, path, isSync) {
  const { errno, text } = SYSTEM_ERRORS[code];
  const isOld = isSync && traits.SYNC_ERRORS_MADE_IN_SCRIPT;
  if (isOld && path === '') path = undefined;
  const error = new Error(`${code}: ${text}, ${syscall}${path === undefined ? '' : ` '${path}'`}`);
  const call = isOld ? { syscall, code } : { code, syscall };
  return Object.assign(error, { errno }, call, path === undefined ? {} : { path });
}

/** @param {any} path */
function pathArgument(path) {
  if (typeof path === 'string') return path;
  if (path instanceof Uint8Array) return require('../buffer').Buffer.from(path).toString();
  if (path?.protocol === 'file:') return decodeURIComponent(path.pathname);
  if (Number.isInteger(path) && path >= 0) unsupported('fs.readFile of a file descriptor');
  throw validators().badType('path', ['string', 'Buffer', 'URL'], path);
}

/** @param {string} encoding */
function badEncoding(encoding) {
  if (traits.ENCODING_ERROR_IS_IN_ORDER) return validators().badValue('encoding', encoding, 'is invalid encoding');
  if (traits.ERROR_NAMES_PROPERTIES) return validators().badValue(encoding, 'encoding', 'is invalid encoding');
  const message = `The value "${encoding}" is invalid for option "encoding"`;
  return require('../errors').codedError(TypeError, 'ERR_INVALID_OPT_VALUE_ENCODING', message);
}

/** @type {(options: any) => string | undefined} */
function encodingOption(options) {
  if (options == null || typeof options === 'function') return undefined;
  if (typeof options !== 'string' && typeof options !== 'object') {
    throw validators().badType('options', ['string', 'Object'], options);
  }
  const { encoding, flag = 'r', signal } = typeof options === 'string' ? { encoding: options } : options;
  if (flag !== 'r' || signal) unsupported(`fs.readFile with a ${signal ? 'signal' : 'flag'}`);
  if (encoding && !ENCODINGS.test(encoding)) throw badEncoding(encoding);
  return encoding || undefined;
}

/** @type {(text: string, encoding?: string) => unknown} */
function decode(text, encoding) {
  if (encoding && /^utf-?8$/i.test(encoding)) return text;
  const bytes = require('../buffer').Buffer.from(text);
  return encoding ? bytes.toString(encoding) : bytes;
}

/**
 * Throws if the arguments are bad.
 * @type {(path: unknown, options: unknown, isSync?: boolean) => { data?: unknown, error?: SystemError }}
 */
function read(path, options, isSync = false) {
  const encoding = encodingOption(options);
  const name = pathArgument(path);
  if (name.includes('\0')) {
    const kinds = traits.NUL_ERROR_NAMES_URL ? 'string, Uint8Array, or URL' : 'string or Uint8Array';
    throw validators().badValue('path', name, `must be a ${kinds} without null bytes`);
  }
  const file = name === '' ? '' : absolute(name);
  const text = files.get(file);
  if (text !== undefined && !name.endsWith('/')) return { data: decode(text, encoding) };
  if (folders.has(file)) return { error: systemError('EISDIR', 'read', undefined, isSync) };
  const passesFile = ancestry(file).some((step) => files.has(step));
  return { error: systemError(passesFile ? 'ENOTDIR' : 'ENOENT', 'open', name, isSync) };
}

/**
 * Reads now, and reports after that many trips to the pool, or after one if the file does not open.
 * @type {(path: unknown, options: unknown, trips: number, done: (error?: Error, data?: unknown) => void) => void}
 */
function readLater(path, options, trips, done) {
  const { data, error } = read(path, options);
  require('native:pool').submit(error?.syscall === 'open' ? 1 : trips, () => done(error, data));
}

module.exports = { read, readLater };
