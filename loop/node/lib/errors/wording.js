// The messages of errors about bad arguments, as each version words them.
const traits = require('native:traits');
const { inspect } = require('../../../inspect/inspect');

const PRIMITIVES = ['string', 'function', 'number', 'object', 'boolean', 'bigint', 'symbol'];

/** @param {string[]} words */
function either(words) {
  if (words.length < 3) return words.join(' or ');
  return `${words.slice(0, -1).join(', ')}, or ${words[words.length - 1]}`;
}

/** @type {(text: string, most: number, kept: number) => string} */
const cut = (text, most, kept) => (text.length > most ? `${text.slice(0, kept)}...` : text);

/** @param {unknown} value */
function inspectOrString(value) {
  try {
    return inspect(value);
  } catch {
    return `${value}`;
  }
}

/** @param {unknown} value */
function showPrimitive(value) {
  if (!traits.ERROR_QUOTES_CUT_STRING) return cut(inspect(value), 25, 25);
  if (typeof value !== 'string') return inspect(value);
  const text = cut(value, 28, 25);
  return text.includes("'") ? JSON.stringify(text) : `'${text}'`;
}

/**
 * What follows "Received".
 * @param {any} value
 */
function describe(value) {
  if (!traits.ERROR_SHOWS_VALUE) return `type ${typeof value}`;
  if (value == null) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object') return `type ${typeof value} (${showPrimitive(value)})`;
  return value.constructor?.name ? `an instance of ${value.constructor.name}` : inspect(value, { depth: -1 });
}

/**
 * Sorts what is expected into types, classes and other descriptions.
 * @param {string[]} expected
 */
function expectation(expected) {
  if (!traits.ERROR_SHOWS_VALUE) return `${expected.length > 1 ? 'one ' : ''}of type ${either(expected)}`;
  const isType = (/** @type {string} */ word) => PRIMITIVES.includes(word.toLowerCase());
  const isClass = (/** @type {string} */ word) => !isType(word) && /^[A-Z][A-Za-z0-9]*$/.test(word);
  const types = expected.filter(isType).map((word) => word.toLowerCase());
  const classes = expected.filter(isClass);
  const others = expected.filter((word) => !isType(word) && !isClass(word));
  if (classes.length > 0 && types.includes('object')) {
    types.splice(types.indexOf('object'), 1);
    classes.push('Object');
  }
  const parts = [];
  if (types.length > 0) parts.push(`${types.length > 1 ? 'one ' : ''}of type ${either(types)}`);
  if (classes.length > 0) parts.push(`an instance of ${either(classes)}`);
  if (others.length > 1) parts.push(`one of ${either(others)}`);
  if (others.length === 1) parts.push(others[0] === others[0].toLowerCase() ? others[0] : `an ${others[0]}`);
  return parts.join(' or ');
}

/** @type {(name: string, expected: string | string[], actual: unknown) => string} */
function badType(name, expected, actual) {
  const subject = name.endsWith(' argument') ? name : `"${name}" ${name.includes('.') ? 'property' : 'argument'}`;
  const wanted = expectation(typeof expected === 'string' ? [expected] : expected);
  return `The ${subject} must be ${wanted}. Received ${describe(actual)}`;
}

/** @type {(name: string, value: unknown, reason: string) => string} */
function badValue(name, value, reason) {
  const kind = traits.ERROR_NAMES_PROPERTIES && name.includes('.') ? 'property' : 'argument';
  return `The ${kind} '${name}' ${reason}. Received ${cut(inspect(value), 128, 128)}`;
}

/** @param {any} value */
function showOutOfRange(value) {
  if (!traits.ERROR_SHOWS_VALUE) return String(value);
  const isHuge = (typeof value === 'bigint' || Number.isInteger(value)) && Math.abs(Number(value)) > 2 ** 32;
  return isHuge ? inspect(value).replace(/\d(?=(\d{3})+n?$)/g, '$&_') : inspect(value);
}

/** @type {(name: string, range: string, value: unknown) => string} */
function badRange(name, range, value) {
  return `The value of "${name}" is out of range. It must be ${range}. Received ${showOutOfRange(value)}`;
}

module.exports = { badRange, badType, badValue, describe, inspect, inspectOrString };
