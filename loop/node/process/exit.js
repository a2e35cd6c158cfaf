// The checks behind process.exitCode, and the callback that captures uncaught exceptions.
'use strict';

const { swapCapture } = require('native:process');
const errors = require('../lib/errors');
const { validateInteger } = require('../lib/validators');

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
        throw new errors.ERR_INVALID_ARG_TYPE('fn', ['Function', 'null'], callback);
    }
    if (callback !== null && isCapturing) throw new errors.ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET();
    isCapturing = callback !== null;
    swapCapture(callback);
};

exports.hasUncaughtExceptionCaptureCallback = () => isCapturing;
