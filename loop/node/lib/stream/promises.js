// stream/promises.
const traits = require('native:traits');
const { isIterable, isStream, isWebStream } = require('./kinds');

/** @param {any[]} stages which may be followed by options */
function pipeline(...stages) {
  return new Promise((resolve, reject) => {
    const last = stages[stages.length - 1];
    const hasOptions = last && typeof last === 'object' && !isStream(last) && !isIterable(last) && !isWebStream(last);
    const settings = hasOptions ? stages.pop() : {};
    require('./pipeline').run(stages, (error, value) => (error ? reject(error) : resolve(value)), settings);
  });
}

/** @type {(stream: unknown, options?: any) => Promise<void>} */
function finished(stream, options) {
  const cleansUp = traits.FINISHED_REPORTS_STATE && options?.cleanup;
  if (cleansUp) require('../validators').validateBoolean(cleansUp, 'cleanup');
  return new Promise((resolve, reject) => {
    const stop = require('./finished').checkedFinished(stream, options, (/** @type {unknown} */ error) => {
      if (cleansUp) stop();
      if (error) reject(error);
      else resolve();
    });
  });
}

module.exports = { finished, pipeline };
