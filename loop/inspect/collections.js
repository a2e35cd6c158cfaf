// Maps, sets, their iterators and their weak kin.
const traits = require('native:traits');
const { peekEntries } = require('native:inspect');
const { layOut } = require('./layout');
const { label } = require('./names');
const { keysOf, showSome } = require('./shapes');

/** @import { Printer } from './printer' */
/** @import { Shape, Subject } from './types' */
/** @typedef {(printer: Printer, subject: Subject) => Omit<Shape, 'keys'>} Describer */

/**
 * @param {Printer} printer
 * @param {unknown} key
 * @param {unknown} value
 */
function showMapping(printer, key, value) {
  return `${printer.showNested(key)} => ${printer.showNested(value)}`;
}

/**
 * @param {Printer} printer
 * @param {unknown} key
 * @param {unknown} value
 */
function showPair(printer, key, value) {
  const entries = [printer.showNested(key), printer.showNested(value)];
  if (traits.INSPECT_TERSE_BUILTINS) return `[ ${entries.join(', ')} ]`;
  printer.indent += 2;
  const text = layOut(printer, { open: '[', isList: true }, entries);
  printer.indent -= 2;
  return text;
}

/** @type {Describer} */
function strongShape(printer, subject) {
  const { value, kind } = subject;
  const { prototype } = kind === 'Map' ? Map : Set;
  const size = Reflect.get(prototype, 'size', value);
  const showsSize = printer.options.showHidden && traits.INSPECT_UNSIZED_COLLECTIONS;
  const items = () => {
    const entries = prototype.entries.call(value);
    const showNext = () => {
      const [key, item] = entries.next().value ?? [];
      return kind === 'Map' ? showMapping(printer, key, item) : printer.showNested(item);
    };
    const shown = showSome(printer, size, showNext, traits.INSPECT_WHOLE_COLLECTIONS ? Infinity : undefined);
    return showsSize ? [...shown, `[size]: ${printer.show(size)}`] : shown;
  };
  const open = `${label(subject, kind, traits.INSPECT_UNSIZED_COLLECTIONS ? '' : `(${size})`)} {`;
  return { open, items: size > 0 || (showsSize && keysOf(printer, value).length > 0) ? items : undefined };
}

/** @type {Describer} */
function weakShape(printer, subject) {
  const items = () => {
    if (!printer.options.showHidden) {
      return [printer.special(traits.INSPECT_TERSE_BUILTINS ? '[items unknown]' : '<items unknown>')];
    }
    const { keys = [], values = [] } = peekEntries(subject.value);
    const shown = showSome(printer, keys.length, (i) =>
      subject.kind === 'WeakMap' ? showMapping(printer, keys[i], values[i]) : printer.showNested(keys[i]),
    );
    return shown.splice(0, printer.options.maxArrayLength).sort().concat(shown);
  };
  return { open: `${label(subject, subject.kind)} {`, items };
}

/** @type {Describer} */
function iteratorShape(printer, { value, kind, tag }) {
  const { keys, values } = peekEntries(value);
  const singles = keys ?? values ?? [];
  const isPaired = keys && values && !(traits.INSPECT_TERSE_BUILTINS && kind === 'Set Iterator');
  const title = isPaired && !traits.INSPECT_TERSE_BUILTINS ? kind.replace('Iterator', 'Entries') : kind;
  const showItem = (/** @type {number} */ i) =>
    isPaired ? showPair(printer, keys[i], values[i]) : printer.showNested(singles[i]);
  return {
    open: `${tag === kind || tag === '' ? '' : `[${tag}] `}[${title}] {`,
    items: () => showSome(printer, singles.length, showItem),
  };
}

/**
 * @param {Printer} printer
 * @param {Subject} subject
 * @returns {Shape}
 */
function collectionShape(printer, subject) {
  const { value, kind } = subject;
  const describe = kind.startsWith('Weak') ? weakShape : kind.endsWith('Iterator') ? iteratorShape : strongShape;
  return { ...describe(printer, subject), keys: keysOf(printer, value) };
}

exports.collectionShape = collectionShape;
