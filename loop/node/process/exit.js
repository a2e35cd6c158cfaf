// The checks behind process.exitCode, and the callback that captures uncaught exceptions.
const { swapCapture } = require('native:process');
const { codedError } = require('../lib/errors');
const { badType, validateInteger } = require('../lib/validators');

let isCapturing = false;

/** @param {unknown} code */
exports.checkCode = (code) => {
  if (code === undefined || code === null) return undefined;
  const number = typeof code === 'string' && code !== '' && !Number.isNaN(Number(code)) ? Number(code) : code;
  validateInteger(number, 'code');
  return number;
};

/** @param {unknown} callback */
exports.setUncaughtExceptionCaptureCallback = (callback) => {
  if (callback !== null && typeof callback !== 'function') {
    throw badType('fn', ['Function', 'null'], callback);
  }
  if (callback !== null && isCapturing) {
    const message = '`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active';
    throw codedError(Error, 'ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET', message);
  }
  isCapturing = callback !== null;
  swapCapture(callback);
};

exports.hasUncaughtExceptionCaptureCallback = () => isCapturing;
