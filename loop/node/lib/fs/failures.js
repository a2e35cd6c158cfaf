// The errors of system calls, and those for bad arguments that only fs has.
const traits = require('native:traits');
const { defineHidden } = require('../define');
const SYSTEM_ERRORS = require('../errors/system');
const { ancestry, files, parentOf } = require('./volume');

/** @type {(code: string, syscall: string, path?: string, dest?: string) => Error} */
function systemError(code, syscall, path, dest) {
  const [errno, text] = SYSTEM_ERRORS[code];
  const names = (path === undefined ? '' : ` '${path}'`) + (dest === undefined ? '' : ` -> '${dest}'`);
  const error = Object.assign(new Error(`${code}: ${text}, ${syscall}${names}`), { errno, code, syscall });
  return Object.assign(error, path === undefined ? {} : { path }, dest === undefined ? {} : { dest });
}

/**
 * The code for an absolute path that leads nowhere.
 * @param {string} path
 */
const whyMissing = (path) => (ancestry(parentOf(path)).some((step) => files.has(step)) ? 'ENOTDIR' : 'ENOENT');

/** @param {any} error */
function inSyncForm(error) {
  if (!traits.SYNC_ERRORS_MADE_IN_SCRIPT || !(error.code in SYSTEM_ERRORS)) return error;
  const { errno, syscall, code, path, dest } = error;
  const message = path === '' ? error.message.replace(" ''", '') : error.message;
  return Object.assign(new Error(message), { errno, syscall, code }, path && { path }, dest && { dest });
}

/** @type {(name: string, value: unknown, code?: string) => Error} */
function badOption(name, value, code = 'ERR_INVALID_OPT_VALUE') {
  if (traits.ERROR_NAMES_PROPERTIES) return require('../validators').badValue(name, value);
  return require('../errors').codedError(TypeError, code, `The value "${value}" is invalid for option "${name}"`);
}

/** @param {string} encoding */
function badEncoding(encoding) {
  const { badValue } = require('../validators');
  if (traits.ENCODING_ERROR_IS_IN_ORDER) return badValue('encoding', encoding, 'is invalid encoding');
  if (traits.ERROR_NAMES_PROPERTIES) return badValue(encoding, 'encoding', 'is invalid encoding');
  return badOption('encoding', encoding, 'ERR_INVALID_OPT_VALUE_ENCODING');
}

/** @param {string} path */
function folderInTheWay(path) {
  const info = { code: 'EISDIR', message: 'is a directory', path, syscall: 'rm', errno: 21 };
  const message = `Path is a directory: rm returned EISDIR (is a directory) ${path}`;
  const error = require('../errors').codedError(Error, 'ERR_FS_EISDIR', message);
  defineHidden(error, 'name', 'SystemError');
  return Object.assign(error, { info, errno: 21, syscall: 'rm', path });
}

module.exports = { badEncoding, badOption, folderInTheWay, inSyncForm, systemError, whyMissing };
