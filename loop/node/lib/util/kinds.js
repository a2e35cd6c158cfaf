// What a value is to the engine, whatever its prototype says.
const native = require('native:inspect');

/** @type {(value: any) => string} Empty for a primitive. */
const kindOf = (value) => (Object(value) === value ? native.kindOf(value) : '');

/** @type {(...kinds: string[]) => (value: unknown) => boolean} */
const isOneOf =
  (...kinds) =>
  (value) =>
    kinds.includes(kindOf(value));

/** @type {(value: unknown) => string} */
const tagOf = (value) => Object.prototype.toString.call(value);

module.exports = {
  isAnyArrayBuffer: isOneOf('ArrayBuffer', 'SharedArrayBuffer'),
  isBoxedPrimitive: isOneOf('BigInt', 'Boolean', 'Number', 'String', 'Symbol'),
  isDate: isOneOf('Date'),
  isOneOf,
  isRegExp: isOneOf('RegExp'),
  kindOf,
  tagOf,
};
