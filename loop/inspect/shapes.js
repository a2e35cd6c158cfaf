// What each kind of object shows. Arrays and plain objects are here; the rest loads when it is first met.
const traits = require('native:traits');
const { namedKeys } = require('native:inspect');
const { label, objectLabel } = require('./names');
const { plural } = require('./primitives');

/** @import { Printer } from './printer' */
/** @import { Shape, Subject } from './types' */

const { getOwnPropertyDescriptor, getOwnPropertyNames, getOwnPropertySymbols, keys: enumerableKeys } = Object;

/**
 * @param {Printer} printer
 * @param {object} value
 * @param {boolean} [skipsIndexes]
 */
function keysOf({ options }, value, skipsIndexes) {
  const { showHidden } = options;
  /** @type {(string | symbol)[]} */
  const keys = skipsIndexes ? namedKeys(value, showHidden) : (showHidden ? getOwnPropertyNames : enumerableKeys)(value);
  for (const symbol of getOwnPropertySymbols(value)) {
    if (showHidden || getOwnPropertyDescriptor(value, symbol)?.enumerable) keys[keys.length] = symbol;
  }
  return keys;
}

/**
 * Shows as many of `count` items as maxArrayLength allows, and says how many are left.
 * @param {Printer} printer
 * @param {number} count
 * @param {(index: number) => string} showItem
 */
function showSome(printer, count, showItem, limit = printer.options.maxArrayLength) {
  const items = [];
  while (items.length < count && items.length < limit) items[items.length] = showItem(items.length);
  return withRemainder(items, count - items.length);
}

/**
 * @param {string[]} items
 * @param {number} remaining
 */
function withRemainder(items, remaining) {
  if (remaining > 0) items[items.length] = `... ${plural(remaining, 'more item')}`;
  return items;
}

/**
 * Each run of holes is one item.
 * @param {Printer} printer
 * @param {unknown[]} array
 */
function showElements(printer, array) {
  const { length } = array;
  const items = [];
  let filled;
  let next = 0;
  let index = 0;
  while (index < length && items.length < printer.options.maxArrayLength) {
    const element = getOwnPropertyDescriptor(array, index);
    if (element) {
      items[items.length] = printer.showSlot(element, array);
      index++;
    } else {
      filled ??= enumerableKeys(array).filter((key) => `${+key >>> 0}` === key && +key < length);
      while (+filled[next] <= index) next++;
      const end = +(filled[next] ?? length);
      items.push(printer.options.stylize(`<${plural(end - index, 'empty item')}>`, 'undefined'));
      index = end;
    }
  }
  return withRemainder(items, length - index);
}

/**
 * @param {Subject} subject
 * @param {string} fallback
 * @param {number} length
 */
function listOpening(subject, fallback, length) {
  return `${label(subject, fallback, traits.INSPECT_PLAIN_NAMES ? '' : `(${length})`)} [`;
}

/**
 * @param {Printer} printer
 * @param {Subject} subject
 * @returns {Shape}
 */
function arrayShape(printer, subject) {
  const { value, name, tag } = subject;
  return {
    open: name === 'Array' && tag === '' ? '[' : listOpening(subject, 'Array', value.length),
    isList: true,
    keys: keysOf(printer, value, true),
    items: value.length > 0 ? () => showElements(printer, value) : undefined,
  };
}

/**
 * @param {Printer} printer
 * @param {Subject} subject
 * @returns {Shape}
 */
function objectShape(printer, subject) {
  const prefix = subject.name === 'Object' && subject.tag === '' ? '' : objectLabel(subject);
  return { open: prefix ? `${prefix} {` : '{', keys: keysOf(printer, subject.value) };
}

/**
 * @param {Printer} printer
 * @param {Subject} subject
 * @returns {Shape}
 */
function shapeOf(printer, subject) {
  const { value, kind, name, tag } = subject;
  if (Array.isArray(value) && (name === null || Symbol.iterator in value)) return arrayShape(printer, subject);
  if (typeof value === 'function') return require('./functions').functionShape(printer, subject);
  if (kind === 'Arguments') return { open: '[Arguments] {', keys: keysOf(printer, value) };
  if (name === 'Object' && !kind.endsWith('Iterator')) return objectShape(printer, subject);
  if (kind === 'Error' || value instanceof Error) return require('./errors').errorShape(printer, subject);
  if (kind === 'Object' && tag !== 'Module') return objectShape(printer, subject);
  return require('./builtins').builtinShape(printer, subject) ?? objectShape(printer, subject);
}

module.exports = { keysOf, listOpening, shapeOf, showSome };
