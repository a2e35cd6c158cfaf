module.exports = class AbortError extends Error {
  /** @param {unknown} cause the signal's reason, which old versions lack */
  constructor(cause) {
    super('The operation was aborted');
    if (cause !== undefined) Object.defineProperty(this, 'cause', { value: cause, writable: true, configurable: true });
    this.code = 'ABORT_ERR';
    this.name = 'AbortError';
  }
};
