// The dns module.
const { nextTick } = require('native:process');
const {
  answerAtOnce,
  askResolver,
  getDefaultResultOrder,
  HINTS,
  parseQuery,
  setDefaultResultOrder,
} = require('./dns/lookup');
const { RESULT_NAMES } = require('./util/promisify');
const { validateCallback } = require('./validators');

/** @type {(hostname: unknown, options: any, callback?: any) => object} */
function lookup(hostname, options, callback) {
  if (typeof options === 'function') [options, callback] = [undefined, options];
  const query = parseQuery(hostname, options);
  validateCallback(callback);
  /** @param {import('./dns/lookup').Address[]} addresses */
  const found = (addresses) =>
    query.all ? callback(null, addresses) : callback(null, addresses[0].address, addresses[0].family);
  const known = answerAtOnce(query);
  if (known) nextTick(found, known);
  else askResolver(query, found, callback);
  return {};
}
Object.defineProperty(lookup, RESULT_NAMES, { value: ['address', 'family'] });

module.exports = {
  ...HINTS,
  getDefaultResultOrder,
  lookup,
  promises: require('./dns/promises'),
  setDefaultResultOrder,
};
