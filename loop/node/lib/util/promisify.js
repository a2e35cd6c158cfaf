// util.promisify, and the symbols by which other modules say how their functions are promisified.
const traits = require('native:traits');

const CUSTOM = traits.PROMISIFY_SYMBOL_IS_SHARED
  ? Symbol.for('nodejs.util.promisify.custom')
  : Symbol('util.promisify.custom');

/** On a function that calls back with several values: their names in the object that its promise gives. */
const RESULT_NAMES = Symbol('customPromisifyArgs');

/** @type {(value: unknown, name: string) => void} */
function needFunction(value, name) {
  if (typeof value !== 'function') require('../validators').validateFunction(value, name);
}

/** @type {(promised: Function) => Function} */
const markPromised = (promised) =>
  Object.defineProperty(promised, CUSTOM, { value: promised, enumerable: false, writable: false, configurable: true });

/** @type {(names: string[] | undefined, values: unknown[]) => unknown} */
function resultOf(names, values) {
  if (!names || values.length < 2) return values[0];
  return Object.assign({}, ...names.map((name, index) => ({ [name]: values[index] })));
}

/** @param {unknown} returned */
function warnOfPromise(returned) {
  if (!traits.PROMISIFY_WARNS_OF_PROMISE || !returned || require('./kinds').kindOf(returned) !== 'Promise') return;
  const message = 'Calling promisify on a function that returns a Promise is likely a mistake.';
  require('native:process').process.emitWarning(message, 'DeprecationWarning', 'DEP0174');
}

/** @param {any} original */
function promisify(original) {
  needFunction(original, 'original');
  // The timers carry the registered symbol in every version.
  const custom = original[CUSTOM] || (isTimer(original) && original[Symbol.for('nodejs.util.promisify.custom')]);
  if (custom) {
    needFunction(custom, 'util.promisify.custom');
    return markPromised(custom);
  }
  const names = original[RESULT_NAMES];

  /** @type {(this: unknown, ...args: unknown[]) => Promise<unknown>} */
  function promised(...args) {
    return new Promise((resolve, reject) => {
      /** @type {(error: unknown, ...values: unknown[]) => void} */
      const settle = (error, ...values) => (error ? reject(error) : resolve(resultOf(names, values)));
      warnOfPromise(Reflect.apply(original, this, [...args, settle]));
    });
  }
  Object.setPrototypeOf(markPromised(promised), Object.getPrototypeOf(original));
  return Object.defineProperties(promised, Object.getOwnPropertyDescriptors(original));
}

/** @type {(value: unknown) => boolean} */
const isTimer = (value) =>
  !traits.PROMISIFY_SYMBOL_IS_SHARED &&
  ['setTimeout', 'setImmediate'].some((name) => Reflect.get(require('../timers'), name) === value);

promisify.custom = CUSTOM;

module.exports = { promisify, RESULT_NAMES };
