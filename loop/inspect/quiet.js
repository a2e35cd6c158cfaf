// How V8 describes a value without running any of the program's code.
const traits = require('native:traits');
const { kindOf, proxyParts } = require('native:inspect');

const LONGEST_SOURCE = 128;

/**
 * A getter or a proxy on the way gives undefined.
 * @type {(object: object, key: PropertyKey) => unknown}
 */
function dataOf(object, key) {
  for (let holder = object; holder && kindOf(holder) !== 'Proxy'; holder = Object.getPrototypeOf(holder)) {
    const descriptor = Object.getOwnPropertyDescriptor(holder, key);
    if (descriptor) return descriptor.value;
  }
  return undefined;
}

/** @type {(object: object, key: PropertyKey) => string} */
function textOf(object, key) {
  const value = dataOf(object, key);
  return typeof value === 'string' ? value : '';
}

/** @param {object} object */
function describeObject(object) {
  const kind = kindOf(object);
  const toString = dataOf(object, 'toString');
  if (kind === 'Error' || toString === Error.prototype.toString) {
    return [textOf(object, 'name'), textOf(object, 'message')].filter(Boolean).join(': ');
  }
  const constructor = toString === Object.prototype.toString && dataOf(object, 'constructor');
  const name = typeof constructor === 'function' && textOf(constructor, 'name');
  return name ? `#<${name}>` : `[object ${textOf(object, Symbol.toStringTag) || kind}]`;
}

/** @type {(value: any) => string} */
exports.describe = function describe(value) {
  if (Object(value) !== value) return String(value);
  if (kindOf(value) === 'Proxy') return traits.CLONE_ERROR_HIDES_PROXY_TARGET ? '[object Object]' : describe(proxyParts(value)[0] ?? {});
  if (typeof value !== 'function') return describeObject(value);
  const source = Function.prototype.toString.call(value);
  return source.length > LONGEST_SOURCE ? `${source.slice(0, 111)}...<omitted>...${source.slice(-2)}` : source;
};
