// What is not a plain own property: accessors, and what showHidden finds on prototypes.
const traits = require('native:traits');

/** @import { Printer } from './printer' */

const { getOwnPropertyDescriptor, getPrototypeOf } = Object;
const MOST_PROTOTYPES = 3;
const BUILTIN_NAME =
  /^(Object|Function|Number|Boolean|String|Symbol|BigInt|Date|Promise|RegExp|Proxy|DataView|FinalizationRegistry|Iterator|WeakRef|(Weak)?(Map|Set)|(Shared)?ArrayBuffer|((Big)?(Int|Uint|Float)\d+(Clamped)?)?Array|(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error)$/;

/**
 * Whether it is the prototype of one of the language's own classes. Like Node, this goes by the name.
 * @param {object} prototype
 */
function isBuiltinPrototype(prototype) {
  const constructor = getOwnPropertyDescriptor(prototype, 'constructor')?.value;
  return typeof constructor === 'function' && BUILTIN_NAME.test(constructor.name);
}

/**
 * The properties, other than methods, that the value gets from the program's own classes.
 * @param {Printer} printer
 * @param {object} value
 */
function showInherited(printer, value) {
  /** @type {string[]} */
  const entries = [];
  if (traits.INSPECT_OWN_KEYS_ONLY || printer.isPastDepth) return entries;
  const seen = new Set(['constructor', ...Reflect.ownKeys(value)]);
  printer.ancestors.push(value);
  let owner = getPrototypeOf(value);
  for (let i = 0; i < MOST_PROTOTYPES && owner && !isBuiltinPrototype(owner); i++, owner = getPrototypeOf(owner)) {
    for (const key of Reflect.ownKeys(owner).filter((name) => !seen.has(name))) {
      seen.add(key);
      if (typeof getOwnPropertyDescriptor(owner, key)?.value === 'function') continue;
      const entry = printer.showProperty(owner, key, false, value);
      entries.push(printer.options.colors ? `\x1b[2m${entry}\x1b[22m` : entry);
    }
  }
  printer.ancestors.pop();
  return entries;
}

/**
 * @param {Printer} printer
 * @param {PropertyDescriptor} property
 * @param {object} receiver
 */
function showAccessor(printer, { get, set }, receiver) {
  const title = get && set ? 'Getter/Setter' : get ? 'Getter' : 'Setter';
  const { getters } = printer.options;
  const isWanted = getters === true || getters === (set ? 'set' : 'get');
  if (!get || !isWanted || traits.INSPECT_TERSE_BUILTINS) return printer.special(`[${title}]`);
  const enclose = (/** @type {string} */ text) => `${printer.special(`[${title}:`)} ${text}${printer.special(']')}`;
  let value;
  try {
    value = get.call(receiver);
  } catch (/** @type {any} */ error) {
    return enclose(`<Inspection threw (${traits.INSPECT_GETTER_MESSAGE ? error.message : printer.showNested(error)})>`);
  }
  const text = printer.showNested(value);
  return Object(value) === value ? `${printer.special(`[${title}]`)} ${text}` : enclose(text);
}

module.exports = { isBuiltinPrototype, showAccessor, showInherited };
