// The fs/promises module.
const traits = require('native:traits');
const { readLater } = require('./read');

/** @type {(path: unknown, options?: unknown) => Promise<unknown>} */
const readFile = (path, options) =>
  new Promise((resolve, reject) => {
    readLater(path, options, traits.PROMISED_READ_TRIPS, (error, data) => (error ? reject(error) : resolve(data)));
  });

module.exports = { readFile };
