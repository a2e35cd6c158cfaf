// Built-in objects with a hidden value: promises, dates, regular expressions, boxed primitives, namespaces.
const traits = require('native:traits');
const { promiseParts } = require('native:inspect');
const { label } = require('./names');
const { showPrimitive } = require('./primitives');
const { keysOf } = require('./shapes');

/** @import { Printer } from './printer' */
/** @import { Shape, Subject } from './types' */
/** @typedef {(printer: Printer, subject: Subject) => Shape} Describer */

/** @type {Record<string, Function>} */
const BOXES = { Number, String, Boolean, Symbol, BigInt };
const COLLECTIONS = ['Map', 'Set', 'WeakMap', 'WeakSet', 'Map Iterator', 'Set Iterator'];

/** @type {Describer} */
function promiseShape(printer, subject) {
  const [state, result] = promiseParts(subject.value);
  const items = () => {
    if (state === 'pending') return [printer.special('<pending>')];
    return [(state === 'rejected' ? `${printer.special('<rejected>')} ` : '') + printer.showNested(result)];
  };
  return { open: `${label(subject, 'Promise')} {`, keys: keysOf(printer, subject.value), items };
}

/**
 * @param {Subject} subject
 * @param {string} text
 */
function withSubclass(subject, text) {
  const prefix = label(subject, subject.kind);
  return prefix === subject.kind || traits.INSPECT_TERSE_BUILTINS ? text : `${prefix} ${text}`;
}

/** @type {Describer} */
function dateShape(printer, subject) {
  const date = new Date(Date.prototype.getTime.call(subject.value));
  const text = Number.isNaN(date.getTime()) ? 'Invalid Date' : date.toISOString();
  return { base: withSubclass(subject, text), style: 'date', keys: keysOf(printer, subject.value) };
}

/** @type {Describer} */
function regExpShape(printer, subject) {
  const text = RegExp.prototype.toString.call(subject.name === null ? new RegExp(subject.value) : subject.value);
  const keys = printer.isPastDepth ? [] : keysOf(printer, subject.value);
  return { base: withSubclass(subject, text), style: 'regexp', keys };
}

/** @type {Describer} */
function boxedShape(printer, subject) {
  const { value, kind, name } = subject;
  const primitive = BOXES[kind].prototype.valueOf.call(value);
  const text = showPrimitive(primitive, { ...printer.options, stylize: (plain) => plain }, printer.indent);
  const isPlain = traits.INSPECT_PLAIN_NAMES;
  const subclass = name === kind || isPlain ? '' : ` (${name ?? 'null prototype'})`;
  const base = `[${kind}${subclass}: ${text}]${isPlain ? '' : require('./functions').tagSuffix(subject)}`;
  return { base, style: kind.toLowerCase(), keys: keysOf(printer, value, kind === 'String') };
}

/** @type {Describer} */
function namespaceShape(printer, subject) {
  const showExport = (/** @type {string} */ key) => {
    try {
      return printer.showProperty(subject.value, key);
    } catch (error) {
      if (!(error instanceof ReferenceError)) throw error;
      return `${key}: ${printer.special('<uninitialized>')}`;
    }
  };
  const open = `${traits.INSPECT_TRUSTS_CONSTRUCTOR ? '[Module]' : label(subject, 'Module')} {`;
  return { open, keys: [], items: () => Object.getOwnPropertyNames(subject.value).map(showExport) };
}

/**
 * @param {Printer} printer
 * @param {Subject} subject
 * @returns {Shape | undefined} undefined if it hides nothing
 */
function builtinShape(printer, subject) {
  const { value, kind, name } = subject;
  if (kind === 'Promise') return promiseShape(printer, subject);
  if (kind === 'Date') return dateShape(printer, subject);
  if (kind === 'RegExp') return regExpShape(printer, subject);
  if (COLLECTIONS.includes(kind)) return require('./collections').collectionShape(printer, subject);
  if (BOXES[kind]) return boxedShape(printer, subject);
  if (ArrayBuffer.isView(value) || kind.endsWith('ArrayBuffer'))
    return require('./binary').binaryShape(printer, subject);
  if (kind === 'Object' && name === null && !Object.isExtensible(value)) return namespaceShape(printer, subject);
  return undefined;
}

exports.builtinShape = builtinShape;
