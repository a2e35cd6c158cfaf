// An element's inline style. The `style` attribute is its only state.
const { getAttribute, setAttribute } = require('native:attributes');
const { unsupported } = require('native:run');
const { SHORTHANDS, isKnown, canonical } = require('./css-values');
const { defineView, ownerOf, showMembers, isIndex, toDashed, stringsOf } = require('./view');

/** @typedef {Map<string, string>} Declarations A value may end in IMPORTANT. */

const IMPORTANT = ' !important';
const SIDES = ['top', 'right', 'bottom', 'left'];

/** @param {string} given */
function propertyNamed(given) {
  const name = given.startsWith('--') ? given : given.toLowerCase();
  return isKnown(name) ? name : unsupported(`The CSS property '${name}'`);
}

/** @type {(name: string, text: string) => string | null} */
function valueFor(name, text) {
  const value = canonical(name, text);
  // A page without a doctype takes a bare number as a length.
  const isQuirk = value === null && !isNaN(Number(text)) && !(/** @type {any} */ (globalThis).document.doctype);
  return value === undefined || isQuirk ? unsupported(`The CSS value '${name}: ${text.trim()}'`) : value;
}

/** @type {(whole: string, part: string) => boolean} */
const covers = (whole, part) => SHORTHANDS.includes(whole) && part.startsWith(`${whole}-`) && part !== 'border-radius';

/**
 * A shorthand is kept whole, so it cannot meet its own longhands.
 * @type {(declarations: Declarations, name: string) => void}
 */
function refuseOverlap(declarations, name) {
  for (const other of declarations.keys())
    if (covers(name, other) || covers(other, name)) unsupported(`A style with both '${other}' and '${name}'`);
}

/** @param {string} text */
function parse(text) {
  /** @type {Declarations} */
  const declarations = new Map();
  for (const part of text.split(';')) {
    const colon = part.indexOf(':');
    if (colon < 0) continue;
    const name = propertyNamed(part.slice(0, colon).trim());
    const [written, priority] = part.slice(colon + 1).split(/(!important)\s*$/i);
    const value = written.trim() ? valueFor(name, written) : null;
    if (value === null || (!priority && declarations.get(name)?.endsWith(IMPORTANT))) continue;
    refuseOverlap(declarations, name);
    declarations.delete(name);
    declarations.set(name, priority ? value + IMPORTANT : value);
  }
  return declarations;
}

/** @param {Declarations} declarations */
function serialize(declarations) {
  for (const prefix of ['', 'margin-', 'padding-'])
    if (SIDES.every((side) => declarations.has(prefix + side))) unsupported(`A style with all four of '${prefix}top' to '${prefix}left'`);
  return Array.from(declarations, ([name, value]) => `${name}: ${value};`).join(' ');
}

/** @param {object} element */
const declarationsOf = (element) => parse(getAttribute.call(element, 'style') ?? '');

/** @param {object} element */
function namesOf(element) {
  const names = [...declarationsOf(element).keys()];
  return names.some((name) => SHORTHANDS.includes(name)) ? unsupported('Listing a style that has a shorthand') : names;
}

/** @type {(element: object, name: string) => string} */
function declared(element, name) {
  const declarations = declarationsOf(element);
  refuseOverlap(declarations, name);
  return declarations.get(name) ?? '';
}

/** @type {(element: object, name: string) => string} */
const read = (element, name) => declared(element, name).replace(IMPORTANT, '');

/**
 * Only a real change touches the attribute.
 * @type {(element: object, name: string, given: unknown, suffix: string) => void}
 */
function write(element, name, given, suffix) {
  const text = given === null ? '' : `${given}`;
  const value = text === '' ? '' : valueFor(name, text);
  if (value === null || declared(element, name) === (value && value + suffix)) return;
  const declarations = declarationsOf(element);
  if (value) declarations.set(name, value + suffix);
  else declarations.delete(name);
  setAttribute.call(element, 'style', serialize(declarations));
}

class CSSStyleDeclaration {
  constructor() {
    throw new TypeError('Illegal constructor');
  }

  get cssText() {
    return serialize(declarationsOf(ownerOf(this)));
  }

  set cssText(text) {
    setAttribute.call(ownerOf(this), 'style', serialize(parse(text === null ? '' : `${text}`)));
  }

  get length() {
    return namesOf(ownerOf(this)).length;
  }

  /** @param {number} index */
  item(index) {
    return namesOf(ownerOf(this))[index >>> 0] ?? '';
  }

  /** @param {unknown[]} args */
  getPropertyValue(...args) {
    return read(ownerOf(this), propertyNamed(stringsOf(args, 1)[0]));
  }

  /** @param {unknown[]} args */
  getPropertyPriority(...args) {
    return declared(ownerOf(this), propertyNamed(stringsOf(args, 1)[0])).endsWith(IMPORTANT) ? 'important' : '';
  }

  /** @param {unknown[]} args */
  setProperty(...args) {
    const priority = `${args[2] ?? ''}`.toLowerCase();
    const name = propertyNamed(stringsOf(args, 2)[0]);
    if (priority === '' || priority === 'important') write(ownerOf(this), name, args[1], priority && IMPORTANT);
  }

  /** @param {unknown[]} args */
  removeProperty(...args) {
    const name = propertyNamed(stringsOf(args, 1)[0]);
    const old = read(ownerOf(this), name);
    write(ownerOf(this), name, '', '');
    return old;
  }
}

Object.assign(CSSStyleDeclaration.prototype, { [Symbol.iterator]: Array.prototype.values });

/**
 * Any other name may be a property of CSS. `then` and `toJSON` are asked of every object, and are none.
 * @param {string} key
 */
const isMember = (key) => key in CSSStyleDeclaration.prototype || /^(then|toJSON)$|^[_$-]/.test(key);

const viewOf = defineView(CSSStyleDeclaration, {
  ...showMembers(
    () => unsupported('Listing the properties of a style'),
    (element, key) => {
      if (isIndex(key)) return namesOf(element)[Number(key)];
      return isMember(key) ? undefined : read(element, propertyNamed(toDashed(key)));
    },
  ),
  set(target, key, value, view) {
    if (typeof key === 'symbol' || isMember(key)) return Reflect.set(target, key, value, view);
    write(ownerOf(target), propertyNamed(toDashed(key)), value, '');
    return true;
  },
});

module.exports = { CSSStyleDeclaration, viewOf };
