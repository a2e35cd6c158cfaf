// The global fetch(). Node loads what is behind it only when it is called.

/** @type {(input: unknown, init?: object) => Promise<unknown>} */
const fetch = (input, init = undefined) => require('./fetch').startFetch(input, init);

module.exports = { fetch };
