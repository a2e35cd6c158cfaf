// The checks behind process.exitCode, and the callback that captures uncaught exceptions.
const traits = require('native:traits');
const { enableCapture, reallyExit } = require('native:process');
const { codedError } = require('../lib/errors');
const { badType, validateFunction, validateInteger } = require('../lib/validators');

/** @type {Function | null} */
let primary = null;
/** The newest comes first. @type {Function[]} */
let auxiliaries = [];

/** @param {unknown} code */
exports.checkCode = (code) => {
  if (code === undefined || code === null) return traits.EXIT_CODE_KEEPS_FORM ? code : undefined;
  const number = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code)) ? Number(code) : code;
  validateInteger(number, 'code');
  return traits.EXIT_CODE_KEEPS_FORM ? code : Number(number) | 0;
};

exports.reallyExit = reallyExit;

/** @param {unknown} callback */
exports.setUncaughtExceptionCaptureCallback = (callback) => {
  if (callback !== null && typeof callback !== 'function') {
    throw badType('fn', ['Function', 'null'], callback);
  }
  if (callback !== null && primary) {
    const message = '`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active';
    throw codedError(Error, 'ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET', message);
  }
  primary = callback;
  enableCapture();
};

exports.hasUncaughtExceptionCaptureCallback = () => primary !== null;

/** @param {Function} callback */
exports.addUncaughtExceptionCaptureCallback = (callback) => {
  validateFunction(callback, 'fn');
  auxiliaries = [callback, ...auxiliaries];
  enableCapture();
};

/**
 * Returns whether a callback took the error.
 * @param {unknown} error
 */
exports.capture = (error) => {
  if (!primary) return auxiliaries.some((callback) => callback(error) === true);
  primary(error);
  return true;
};
