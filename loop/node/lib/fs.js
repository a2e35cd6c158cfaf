// The fs module.
const traits = require('native:traits');

/** @type {(path: unknown, options: any, callback?: any) => void} */
function readFile(path, options, callback) {
  callback ||= options;
  if (typeof callback !== 'function') require('./validators').validateCallback(callback, 'cb');
  require('./fs/read').readLater(path, options, traits.READ_FILE_TRIPS, (error, data) =>
    error ? callback(error) : callback(null, data),
  );
}

/** @type {(path: unknown, options?: unknown) => unknown} */
function readFileSync(path, options) {
  const { data, error } = require('./fs/read').read(path, options, true);
  if (error) throw error;
  return data;
}

module.exports = {
  readFile,
  readFileSync,
  get promises() {
    return require('native:surface').apply(require('./fs/promises'), 'node:fs.promises');
  },
};
