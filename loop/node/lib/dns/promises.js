// The dns/promises module.
const { answerAtOnce, askResolver, getDefaultResultOrder, parseQuery, setDefaultResultOrder } = require('./lookup');

/** @type {(hostname: unknown, options?: unknown) => Promise<unknown>} */
function lookup(hostname, options) {
  const query = parseQuery(hostname, options);
  return new Promise((resolve, reject) => {
    /** @param {unknown[]} addresses */
    const found = (addresses) => resolve(query.all ? addresses : addresses[0]);
    const known = answerAtOnce(query);
    if (known) found(known);
    else askResolver(query, found, reject);
  });
}

module.exports = { getDefaultResultOrder, lookup, setDefaultResultOrder };
