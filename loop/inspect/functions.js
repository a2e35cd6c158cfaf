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
  const describe = traits.INSPECT_PLAIN_NAMES ? plainBase : isClass(subject.value) ? classBase : functionBase;
  return { base: describe(subject), style: 'special', keys: keysOf(printer, subject.value) };
}

module.exports = { functionShape, tagSuffix };
