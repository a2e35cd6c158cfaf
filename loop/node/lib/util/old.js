// The deprecated helpers of util.
const traits = require('native:traits');
const { deprecate } = require('./functions');
const { isDate, isRegExp, tagOf } = require('./kinds');

/** @type {(value: unknown) => boolean} */
const isObject = (value) => value !== null && typeof value === 'object';

/** @type {(target: any, source: any) => unknown} */
function extend(target, source) {
  if (isObject(source)) for (const key of Object.keys(source).reverse()) target[key] = source[key];
  return target;
}

/** @type {Record<string, [number: number, advice: string, helper: (value: any, other?: any) => unknown]>} */
const HELPERS = {
  _extend: [60, 'Please use Object.assign()', extend],
  isArray: [44, 'Please use `Array.isArray()`', (value) => Array.isArray(value)],
  isBoolean: [45, ' Please use `typeof arg === "boolean"`', (value) => typeof value === 'boolean'],
  isBuffer: [46, 'Please use `Buffer.isBuffer()`', (value) => value instanceof require('../buffer').Buffer],
  isDate: [47, ' Please use `arg instanceof Date`', isDate],
  isError: [
    48,
    'Please use `ObjectPrototypeToString(e) === "[object Error]" || e instanceof Error`',
    (value) => tagOf(value) === '[object Error]' || value instanceof Error,
  ],
  isFunction: [49, ' Please use `typeof arg === "function"`', (value) => typeof value === 'function'],
  isNull: [50, 'Please use `arg === null`', (value) => value === null],
  isNullOrUndefined: [51, 'Please use `arg === null || arg === undefined`', (value) => (value ?? null) === null],
  isNumber: [52, 'Please use `typeof arg === "number"`', (value) => typeof value === 'number'],
  isObject: [53, 'Please use `arg !== null && typeof arg === "object"`', isObject],
  isPrimitive: [
    54,
    'Please use `arg === null || (typeof arg !== "object" && typeof arg !== "function")`',
    (value) => Object(value) !== value,
  ],
  isRegExp: [55, 'Please use `arg instanceof RegExp`', isRegExp],
  isString: [56, ' Please use `typeof arg === "string"`', (value) => typeof value === 'string'],
  isSymbol: [57, ' Please use `arg === "symbol"`', (value) => typeof value === 'symbol'],
  isUndefined: [58, 'Please use `arg === undefined`', (value) => value === undefined],
};

for (const [name, [number, advice, helper]] of Object.entries(HELPERS)) {
  const message = `The \`util.${name}\` API is deprecated. ${advice} instead.`;
  Reflect.set(exports, name, traits.OLD_UTILITIES_WARN ? deprecate(helper, message, `DEP00${number}`) : helper);
}
