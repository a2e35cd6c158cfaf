// The properties that a program has added to a buffer, as they print.
const { inspect } = require('../../../inspect/inspect');

/** @type {(buffer: Uint8Array, options: object) => string} */
module.exports = (buffer, options) => {
  const keys = require('native:inspect').namedKeys(buffer, false);
  if (keys.length === 0) return '';
  const extras = {};
  for (const key of keys) Reflect.set(extras, key, Reflect.get(buffer, key));
  return inspect(extras, { ...options, breakLength: Infinity, compact: true }).slice(2, -2);
};
