// util.format.
const traits = require('native:traits');
const { kindOf, proxyParts } = require('native:inspect');
const { inspect } = require('./inspect');
const { fillTemplate } = require('./template');

/** @import { Options } from './types' */

/**
 * Whether the program gave the object a way to become a string.
 * @param {any} object
 */
function hasOwnConversion(object) {
  let owner = kindOf(object) === 'Proxy' ? proxyParts(object)[0] : object;
  const candidates = traits.FORMAT_IGNORES_TO_PRIMITIVE ? ['toString'] : ['toString', Symbol.toPrimitive];
  const methods = candidates.filter((key) => typeof owner?.[key] === 'function');
  if (methods.length === 0) return false;
  while (!methods.some((key) => Object.getOwnPropertyDescriptor(owner, key))) owner = Object.getPrototypeOf(owner);
  return owner === object || !require('./hidden').isBuiltinPrototype(owner);
}

/** @param {unknown} value */
function toJson(value) {
  try {
    return `${JSON.stringify(value)}`;
  } catch (error) {
    if (error instanceof TypeError && /circular/i.test(error.message)) return '[Circular]';
    throw error;
  }
}

/**
 * @param {Partial<Options> | undefined} options
 * @returns {import('./template').Specifiers}
 */
function specifiersFor(options) {
  /** @param {number | bigint} number */
  const showNumber = (number) => {
    if (traits.FORMAT_BY_STRING) return typeof number === 'bigint' ? `${number}n` : `${number}`;
    return inspect(number, { ...options, colors: false });
  };
  /** @param {(value: any) => number} convert */
  const numeric = (convert) => (/** @type {unknown} */ value) => {
    if (typeof value === 'symbol' && !traits.FORMAT_STRICT_SYMBOLS) return 'NaN';
    return showNumber(typeof value === 'bigint' && convert !== parseFloat ? value : convert(value));
  };
  /** @param {unknown} value */
  const showAsString = (value) => {
    if (typeof value === 'number' || typeof value === 'bigint') return showNumber(value);
    if (typeof value !== 'object' || value === null || hasOwnConversion(value)) return String(value);
    return inspect(value, { ...options, compact: 3, colors: false, depth: 0 });
  };
  return {
    s: traits.FORMAT_BY_STRING ? String : showAsString,
    d: numeric(Number),
    i: numeric(parseInt),
    f: numeric(parseFloat),
    j: toJson,
    O: (value) => inspect(value, options),
    o: (value) => inspect(value, { ...options, showHidden: true, showProxy: true, depth: 4 }),
    c: traits.FORMAT_BY_STRING ? undefined : () => '',
  };
}

/**
 * @param {object | undefined} options
 * @param {unknown[]} args
 */
function formatArguments(options, args) {
  const startsWithString = typeof args[0] === 'string';
  /** @param {unknown} value */
  const staysText = (value) => {
    if (!traits.FORMAT_BY_STRING) return typeof value === 'string';
    return startsWithString && typeof value !== 'object' && typeof value !== 'symbol';
  };
  return fillTemplate(
    args,
    () => specifiersFor(options),
    (value) => (staysText(value) ? `${value}` : inspect(value, options)),
  );
}

/** @param {unknown[]} args */
function format(...args) {
  return formatArguments(undefined, args);
}

/**
 * @param {object} options
 * @param {unknown[]} args
 */
function formatWithOptions(options, ...args) {
  if (!traits.FORMAT_ANY_OPTIONS && (typeof options !== 'object' || options === null)) {
    require('../node/lib/validators').validateObject(options, 'inspectOptions');
  }
  return formatArguments(options, args);
}

module.exports = { format, formatArguments, formatWithOptions };
