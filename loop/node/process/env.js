// process.env, which holds what a C environment can: strings up to a NUL, under names without `=`.
const traits = require('native:traits');
const { unsupported } = require('native:run');

/** @param {unknown} value */
const cString = (value) => `${value}`.split('\0', 1)[0];

/** @type {(variables: object, key: string | symbol, given: unknown) => boolean} */
function store(variables, key, given) {
  const name = cString(key);
  const value = cString(given);
  if (name === 'TZ' && !/^(Etc\/)?UTC$/.test(value)) unsupported('process.env.TZ other than UTC');
  if (name === '' || name.includes('=')) return true;
  return Reflect.defineProperty(variables, name, { value, writable: true, enumerable: true, configurable: true });
}

/** @param {string} complaint */
const badDescriptor = (complaint) =>
  require('../lib/errors').codedError(TypeError, 'ERR_INVALID_OBJECT_DEFINE_PROPERTY', `'process.env' ${complaint}`);

/** @type {(variables: object, key: string | symbol, descriptor: PropertyDescriptor) => boolean} */
function defineProperty(variables, key, descriptor) {
  const { value, writable, enumerable, configurable } = descriptor;
  const isPlain = [writable, enumerable, configurable].every((flag) => flag ?? !traits.ENV_CHECKS_DESCRIPTORS);
  if ('value' in descriptor && isPlain) return store(variables, key, value);
  if (!traits.ENV_CHECKS_DESCRIPTORS) unsupported('a property of process.env that is not plain data');
  if ('get' in descriptor || 'set' in descriptor) throw badDescriptor('does not accept an accessor(getter/setter) descriptor');
  throw badDescriptor('only accepts a configurable, writable, and enumerable data descriptor');
}

/** @type {ProxyHandler<object>} */
const handler = {
  set: (variables, key, value, receiver) =>
    receiver === exports.env ? store(variables, key, value) : Reflect.set(variables, key, value, receiver),
  defineProperty,
  preventExtensions: () => unsupported('freezing or sealing process.env'),
};

exports.env = new Proxy({}, handler);
