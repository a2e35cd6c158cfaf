// Functions and classes.
const traits = require('native:traits');
const { keysOf } = require('./shapes');

/** @import { Printer } from './printer' */
/** @import { Shape, Subject } from './types' */

const sourceOf = Function.prototype.toString;

/** @param {Function} value */
function isClass(value) {
  // A method may be called `class` too.
  return /^class(?![\w$]|\s*\()/.test(sourceOf.call(value));
}

/**
 * V8 gives such a function its own `arguments` and `caller`, where this engine only lets it read them.
 * @param {Subject} subject
 */
function isSloppy({ value, kind }) {
  try {
    Reflect.get(Function.prototype, 'caller', value);
  } catch {
    return false;
  }
  return kind === 'Function' && Object.getOwnPropertyDescriptor(value, 'prototype')?.writable;
}

/** @param {Subject} subject */
function tagSuffix({ name, tag }) {
  return tag !== '' && tag !== name ? ` [${tag}]` : '';
}

/** @param {Subject} subject */
function classBase(subject) {
  const { value, name } = subject;
  const ownName = (Object.getOwnPropertyDescriptor(value, 'name') && value.name) || '(anonymous)';
  const maker = name === 'Function' || name === null ? '' : ` [${name}]`;
  const parent = name === null ? '[null prototype]' : Object.getPrototypeOf(value).name;
  return `[class ${ownName}${maker}${tagSuffix(subject)}${parent ? ` extends ${parent}` : ''}]`;
}

/** @param {Subject} subject */
function functionBase(subject) {
  const { value, kind, name } = subject;
  const type = /^(Async)?(Generator)?Function$/.test(kind) ? kind : 'Function';
  const anonymous = traits.INSPECT_BARE_ANONYMOUS ? '' : ' (anonymous)';
  const title = value.name === '' ? anonymous : `: ${String(value.name)}`;
  const maker = name === type || name === null ? '' : ` ${name}`;
  return `[${type}${name === null ? ' (null prototype)' : ''}${title}]${maker}${tagSuffix(subject)}`;
}

/** @param {Subject} subject */
function plainBase({ value, name, tag }) {
  const title = value.name && typeof value.name === 'string' ? `: ${value.name}` : '';
  return `[${name || tag || 'Function'}${title}]`;
}

/**
 * @param {Printer} printer
 * @param {Subject} subject
 * @returns {Shape}
 */
function functionShape(printer, subject) {
  const showsClass = !traits.INSPECT_CLASS_AS_FUNCTION && isClass(subject.value);
  const describe = traits.INSPECT_PLAIN_NAMES ? plainBase : showsClass ? classBase : functionBase;
  const { value } = subject;
  const shape = { base: describe(subject), style: 'special', keys: keysOf(printer, value) };
  if (!printer.options.showHidden || !traits.INSPECT_OWN_CALLER || !isSloppy(subject)) return shape;
  const leading = shape.keys.splice(0, shape.keys.indexOf('prototype'));
  const items = () => [
    ...leading.map((key) => printer.showProperty(value, key)),
    ...['arguments', 'caller'].map((key) => `[${key}]: ${printer.show(null)}`),
  ];
  return { ...shape, items };
}

module.exports = { functionShape, tagSuffix };
