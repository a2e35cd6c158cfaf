// What an object is called: its constructor, its tag, and the label made of them.
const traits = require('native:traits');
const { kindOf } = require('native:inspect');

/** @import { Options, Subject } from './types' */

const { getOwnPropertyDescriptor, getPrototypeOf } = Object;

/**
 * @param {object} value
 * @param {Function} constructor
 */
function isInstance(value, constructor) {
  try {
    return value instanceof constructor;
  } catch {
    return false;
  }
}

/**
 * What V8 calls an object that has no usable constructor.
 * @param {any} value
 * @returns {string}
 */
function internalName(value) {
  const tag = value[Symbol.toStringTag];
  const kind = kindOf(value);
  return typeof tag === 'string' ? tag : kind === 'Proxy' ? 'Object' : kind;
}

/**
 * @param {object} value
 * @returns {string | null}
 */
function constructorName(value) {
  for (let owner = value; owner !== null; owner = getPrototypeOf(owner)) {
    const constructor = getOwnPropertyDescriptor(owner, 'constructor')?.value;
    if (typeof constructor !== 'function' || constructor.name === '') continue;
    if (traits.INSPECT_TRUSTS_CONSTRUCTOR || isInstance(value, constructor)) return String(constructor.name);
  }
  const prototype = getPrototypeOf(value);
  if (prototype === null) return null;
  if (traits.INSPECT_TERSE_BUILTINS) return '';
  const { inspect } = require('./inspect');
  if (traits.INSPECT_PLAIN_NAMES) return `<${inspect(prototype, { customInspect: false })}>`;
  return `${internalName(value)} <${constructorName(prototype) ?? inspect(prototype, { customInspect: false, depth: -1 })}>`;
}

/**
 * The tag, unless it will be among the properties.
 * @param {any} value
 * @param {Options} options
 */
function tagOf(value, options) {
  const tag = value[Symbol.toStringTag];
  if (typeof tag !== 'string') return '';
  const own = getOwnPropertyDescriptor(value, Symbol.toStringTag);
  return own && (own.enumerable || options.showHidden) && !traits.INSPECT_PLAIN_NAMES ? '' : tag;
}

/**
 * Whether the tag says nothing that the name does not.
 * @param {string} name
 * @param {string} tag
 */
function repeatsName(name, tag) {
  if (tag === '' || tag === name) return true;
  if (!traits.INSPECT_TAG_INSIDE_NAME || !name.includes(tag)) return false;
  const next = name[name.indexOf(tag) + tag.length];
  return next === undefined || next !== next.toLowerCase();
}

/**
 * "Foo(2) [tag]", or "[Map(2): null prototype]".
 * @param {Subject} subject
 * @param {string} fallback the name of an object with no prototype
 */
function label({ name, tag }, fallback, size = '') {
  if (name === null) {
    const isTagged = tag !== '' && (tag !== fallback || traits.INSPECT_TRUSTS_CONSTRUCTOR);
    return `[${fallback}${size}: null prototype]${isTagged ? ` [${tag}]` : ''}`;
  }
  if (name === '') return '';
  if (!traits.INSPECT_UNMARKED_PROXIES && tag.endsWith(`.${name}`)) return tag + size;
  return repeatsName(name, tag) ? name + size : `${name}${size} [${tag}]`;
}

/**
 * The label of an object of no special kind.
 * @param {Subject} subject
 */
function objectLabel(subject) {
  const fallback = subject.name === null && !traits.INSPECT_PLAIN_NAMES ? internalName(subject.value) : 'Object';
  return label(subject, fallback === subject.tag ? 'Object' : fallback);
}

/**
 * What stands for an object that lies past the depth.
 * @param {Subject} subject
 */
function depthLabel(subject) {
  if (traits.INSPECT_PLAIN_NAMES) return `[${subject.name || subject.tag || 'Object'}]`;
  return subject.name === null ? objectLabel(subject) : `[${objectLabel(subject)}]`;
}

module.exports = { constructorName, depthLabel, label, objectLabel, tagOf };
