// The error of an operation whose signal has aborted.
const { defineHidden } = require('../define');

module.exports = class AbortError extends Error {
  /** @param {unknown} cause the signal's reason, which old versions lack */
  constructor(cause) {
    super('The operation was aborted');
    if (cause !== undefined) defineHidden(this, 'cause', cause);
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
};
