// What Node's web classes have in common: hidden state, listed members, and how they print.
const traits = require('native:traits');

const INSPECT = Symbol.for('nodejs.util.inspect.custom');
/** Options of addEventListener() for Node's own use: see `Listener` in listeners.js. */
const UNSTOPPABLE = Symbol('kResistStopPropagation');
const TAKES_VALUE = Symbol('kIsNodeStyleListener');
const errors = () => require('../errors');

/**
 * The hidden state of the instances of one class. `of` throws for anything else.
 * @param {string} className
 * @param {import('../../../web/types').StateTable} all
 */
function hiddenState(className, all = new WeakMap()) {
  /** @param {object} instance */
  function of(instance) {
    const state = all.get(instance);
    if (state === undefined) throw errors().nodeError('ERR_INVALID_THIS', className);
    return state;
  }
  return { all, of };
}

/**
 * As `hiddenState`, but under a symbol, so that it is also found through a proxy or a prototype.
 * @param {string} className
 */
function openState(className) {
  const key = Symbol(className);
  return hiddenState(className, {
    get: (/** @type {any} */ instance) => instance?.[key],
    has: (/** @type {any} */ instance) => instance?.[key] !== undefined,
    set: (instance, value) => Object.defineProperty(instance, key, { value, writable: true }),
  });
}

/** @type {(count: number, ...names: string[]) => void} */
function requireArguments(count, ...names) {
  if (count >= names.length) return;
  const list = names.map((name) => `"${name}"`).join(' and ');
  const message = `The ${list} argument${names.length > 1 ? 's' : ''} must be specified`;
  throw errors().codedError(TypeError, 'ERR_MISSING_ARGS', message);
}

/**
 * Makes the members of a class enumerable, but for the `hidden` ones.
 * @type {(Class: Function, hidden?: string[]) => void}
 */
function listMembers({ prototype }, hidden = []) {
  for (const key of Object.getOwnPropertyNames(prototype)) {
    if (key !== 'constructor' && !hidden.includes(key)) Object.defineProperty(prototype, key, { enumerable: true });
  }
}

/**
 * Has instances print as their class's name and what `describe` gives.
 * @type {(Class: Function, describe: (instance: any) => object) => void}
 */
function printAs(Class, describe) {
  /** @type {(this: object, depth: number, options: any) => unknown} */
  function value(depth, options) {
    const shown = describe(this);
    const { name } = this.constructor;
    if (depth < 0) return Class.name.startsWith('Abort') ? `[${name}]` : name;
    const inner = { ...options, depth: Number.isInteger(options.depth) ? options.depth - 1 : options.depth };
    return `${name} ${errors().inspect(shown, inner)}`;
  }
  Object.defineProperty(Class.prototype, INSPECT, { value, writable: true, configurable: true });
}

/** @type {(Class: Function, hidden?: string[]) => void} */
function publish(Class, hidden) {
  if (traits.WEB_MEMBERS_ARE_LISTED) listMembers(Class, hidden);
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
}

/** The listeners of each EventTarget. */
const targets = openState('EventTarget');

module.exports = {
  INSPECT,
  TAKES_VALUE,
  UNSTOPPABLE,
  hiddenState,
  listMembers,
  openState,
  printAs,
  publish,
  requireArguments,
  targets,
};
