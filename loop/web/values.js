// What the classes for text and URLs share: conversions of arguments, errors, and their printed form.
const { decoders, encoders } = require('native:bytes');
const { unsupported } = require('native:run');
const traits = require('native:traits');

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');

/** @param {string} text */
const utf8Of = (text) => new Uint8Array(encoders.utf8(text));

/**
 * A string with no lone surrogate.
 * @param {unknown} value
 */
function toText(value) {
  const text = `${value}`;
  return /[\ud800-\udfff]/.test(text) ? decoders.utf8(utf8Of(text)) : text;
}

/**
 * The first `count` arguments as texts.
 * @type {(args: unknown[], count: number, api: string) => string[]}
 */
function textArguments(args, count, api) {
  if (args.length < count) unsupported(`${api} with too few arguments`);
  return args.slice(0, count).map(toText);
}

/**
 * The model's own one of three wordings.
 * @type {(node: string, chrome: string, firefox: string) => string}
 */
const worded = (...wordings) => wordings[traits.WEB_WORDING];

/** @type {(code: string, ...wordings: [node: string, chrome: string, firefox: string]) => Error} */
function typeError(code, ...wordings) {
  if (traits.WEB_WORDING) return new TypeError(worded(...wordings));
  return require('../node/lib/errors').codedError(TypeError, code, wordings[0]);
}

/**
 * Gives a class its tag, lists its members, and says how Node prints an instance.
 * @type {(Class: Function, print?: (this: any, depth: number, options: any) => unknown) => void}
 */
function publish(Class, print) {
  const { prototype } = Class;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    if (name !== 'constructor') Object.defineProperty(prototype, name, { enumerable: true });
  }
  Object.defineProperty(prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
  if (print) Object.defineProperty(prototype, CUSTOM, { value: print, writable: true, configurable: true });
}

/** @type {(value: unknown, options: object) => string} */
const inspect = (value, options) => require('../inspect/inspect').inspect(value, options);

/** @type {(instance: any, names: string) => object} */
const pick = (instance, names) => Object.assign({}, ...names.split(' ').map((name) => ({ [name]: instance[name] })));

module.exports = { inspect, pick, publish, textArguments, toText, typeError, utf8Of, worded };
