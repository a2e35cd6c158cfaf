// Node's side of loop/web/fetch/host.js.
const { queueMicrotask } = require('native:run');
const traits = require('native:traits');
const { URL } = require('../../../web/url');
const { defineHidden } = require('../define');

/** @type {(count: number, then: () => void) => void} */
function afterMicrotasks(count, then) {
  if (count > 0) queueMicrotask(() => afterMicrotasks(count - 1, then));
  else then();
}

/** @type {(message: string, cause: unknown) => TypeError} */
const errorWithCause = (message, cause) => defineHidden(new TypeError(message), 'cause', cause);

/** @type {import('../../../web/fetch/types').FetchHost} */
const host = {
  readMemory: (done) => afterMicrotasks(traits.FETCH_READS_SLOWLY ? 7 : 2, done),
  readNothing: (done) => afterMicrotasks(traits.FETCH_READS_SLOWLY ? 2 : 0, done),
  cookieSeparator: '; ',

  parseUrl(_api, text) {
    try {
      return /** @type {any} */ (new URL(text));
    } catch (cause) {
      throw errorWithCause(`Failed to parse URL from ${text}`, cause);
    }
  },
};

module.exports = { ...host, afterMicrotasks, errorWithCause };
