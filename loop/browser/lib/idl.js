// Web IDL for a page's JavaScript classes: conversions, and their errors in each browser's words.
const { worded } = require('../../web/values');

/** @type {(chrome: string, firefox: string) => string} */
const either = (chrome, firefox) => worded('', chrome, firefox);

/**
 * A message about a method, which is given as "Class.method".
 * @type {(api: string, chrome: string, firefox?: string) => string}
 */
function about(api, chrome, firefox = chrome) {
  const [owner, method] = api.split('.');
  const action = method ? `execute '${method}' on` : 'construct';
  return either(`Failed to ${action} '${owner}': ${chrome}`, `${method ? api : `${api} constructor`}: ${firefox}`);
}

/** @type {(message: string, name: string) => object} */
const domException = (message, name) => new (Reflect.get(globalThis, 'DOMException'))(message, name);

/** @type {(api: string, given: number, needed?: number) => void} */
function requireArguments(api, given, needed = 1) {
  if (given >= needed) return;
  const required = `${needed} argument${needed > 1 ? 's' : ''} required, but only ${given}`;
  throw new TypeError(about(api, `${required} present.`, `At least ${required} passed`));
}

/** @param {any} value */
const isIterable = (value) => Object(value) === value && typeof value[Symbol.iterator] === 'function';

/** @type {(api: string, value: any) => any[]} */
function toSequence(api, value) {
  if (isIterable(value)) return [...value];
  const chrome = 'The provided value cannot be converted to a sequence.';
  throw new TypeError(about(api, chrome, "Argument 1 can't be converted to a sequence."));
}

/** @type {(api: string, value: unknown) => any} */
function toDictionary(api, value) {
  if (value == null || Object(value) === value) return value ?? {};
  const chrome = 'The provided value is not a dictionary.';
  throw new TypeError(about(api, chrome, "Argument 2 can't be converted to a dictionary."));
}

/** @param {string} className */
const illegalConstructor = (className) => new TypeError(either(about(className, 'Illegal constructor'), 'Illegal constructor.'));

/** The hidden state of the instances of one class. `of` throws for anything else. */
function hiddenState() {
  /** @type {WeakMap<object, any>} */
  const all = new WeakMap();
  return { all, of: (/** @type {object} */ instance) => all.get(instance) ?? illegalInvocation() };
}

function illegalInvocation() {
  throw new TypeError('Illegal invocation');
}

module.exports = {
  about,
  domException,
  either,
  hiddenState,
  illegalConstructor,
  isIterable,
  requireArguments,
  toDictionary,
  toSequence,
};
