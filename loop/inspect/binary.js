// Typed arrays, array buffers and data views.
const traits = require('native:traits');
const { label } = require('./names');
const { plural } = require('./primitives');
const { keysOf, listOpening, showSome } = require('./shapes');

/** @import { Printer } from './printer' */
/** @import { Shape, Subject } from './types' */
/** @typedef {(printer: Printer, subject: Subject) => Shape} Describer */

const VIEW_FIELDS = ['byteLength', 'byteOffset', 'buffer'];

/** @param {Printer} printer */
function isInsideTypedArray({ ancestors }) {
  const parent = ancestors[ancestors.length - 1];
  return ArrayBuffer.isView(parent) && !(parent instanceof DataView);
}

/**
 * @param {Printer} printer
 * @param {any} value
 * @param {string[]} fields
 */
function showFields(printer, value, fields, inBrackets = !traits.INSPECT_BARE_BYTE_LENGTH) {
  return fields.map((field) => {
    const name = inBrackets ? `[${field}]` : field;
    const key = traits.INSPECT_BARE_BYTE_LENGTH ? name : printer.options.stylize(name, 'string');
    return inBrackets ? `${key}: ${printer.showNested(value[field])}` : printer.showProperty(value, field);
  });
}

/** @type {Describer} */
function typedArrayShape(printer, subject) {
  const { value, kind } = subject;
  const length = Reflect.get(Uint8Array.prototype, 'length', value);
  const fields = printer.options.showHidden ? ['BYTES_PER_ELEMENT', 'length', ...VIEW_FIELDS] : [];
  const showElement = (/** @type {number} */ i) =>
    traits.INSPECT_TERSE_BUILTINS && kind.startsWith('Big') ? `${value[i]}` : printer.show(value[i]);
  const items = () => showSome(printer, length, showElement).concat(showFields(printer, value, fields, true));
  return {
    open: listOpening(subject, kind, length),
    isList: true,
    keys: keysOf(printer, value, true),
    items: length + fields.length > 0 ? items : undefined,
  };
}

/**
 * @param {Printer} printer
 * @param {ArrayBuffer} buffer
 */
function showBytes(printer, buffer) {
  let bytes;
  try {
    bytes = new Uint8Array(buffer);
  } catch {
    return printer.special('(detached)');
  }
  const shown = Array.from(bytes.subarray(0, printer.options.maxArrayLength), (byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  const rest = bytes.length > shown.length ? ` ... ${plural(bytes.length - shown.length, 'more byte')}` : '';
  return `${printer.special('[Uint8Contents]')}: <${shown.join(' ')}${rest}>`;
}

/** @type {Describer} */
function binaryShape(printer, subject) {
  const { value, kind } = subject;
  if (kind.endsWith('Array')) return typedArrayShape(printer, subject);
  const open = `${label(subject, kind)} {`;
  const keys = keysOf(printer, value);
  if (kind === 'DataView') return { open, keys, items: () => showFields(printer, value, VIEW_FIELDS) };
  const showLength = () => showFields(printer, value, ['byteLength']);
  if (!traits.INSPECT_TERSE_BUILTINS && !isInsideTypedArray(printer)) {
    return { open, keys, items: () => [showBytes(printer, value), ...showLength()] };
  }
  return keys.length > 0 ? { open, keys, items: showLength } : { base: `${open} ${showLength()} }`, keys };
}

exports.binaryShape = binaryShape;
