// What classList, dataset and style share: each is one object an element, whose state is the element's attributes.

/** @type {WeakMap<object, object>} the elements, by their views and by the targets of those */
const owners = new WeakMap();

/**
 * Gives the function that finds or makes an element's view.
 * @param {Function} type
 * @param {ProxyHandler<any>} traps
 */
function defineView(type, traps) {
  for (const key of Object.getOwnPropertyNames(type.prototype))
    if (key !== 'constructor') Object.defineProperty(type.prototype, key, { enumerable: true });
  Object.defineProperty(type.prototype, Symbol.toStringTag, { value: type.name, configurable: true });
  const views = new WeakMap();
  return (/** @type {object} */ element) => {
    if (!views.has(element)) {
      const target = Object.create(type.prototype);
      const view = new Proxy(target, traps);
      owners.set(target, element).set(view, element);
      views.set(element, view);
    }
    return views.get(element);
  };
}

/** @param {object} view */
function ownerOf(view) {
  const element = owners.get(view);
  if (!element) throw new TypeError('Illegal invocation');
  return element;
}

/**
 * The traps that show computed members as own properties.
 * @param {(element: object) => string[]} keys
 * @param {(element: object, key: string) => string | undefined} read
 * @returns {ProxyHandler<any>}
 */
function showMembers(keys, read) {
  /** @type {(target: object, key: string | symbol) => string | undefined} */
  const find = (target, key) => (typeof key === 'string' ? read(ownerOf(target), key) : undefined);
  return {
    get: (target, key, view) => find(target, key) ?? Reflect.get(target, key, view),
    has: (target, key) => find(target, key) !== undefined || key in target,
    ownKeys: (target) => [...keys(ownerOf(target)), ...Reflect.ownKeys(target)],
    getOwnPropertyDescriptor(target, key) {
      const value = find(target, key);
      if (value === undefined) return Reflect.getOwnPropertyDescriptor(target, key);
      return { value, writable: true, enumerable: true, configurable: true };
    },
  };
}

/** @param {string} key */
const isIndex = (key) => /^(0|[1-9]\d*)$/.test(key);

/** @param {string} key */
const toDashed = (key) => (key === key.toLowerCase() ? key : key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`));

/** @type {(args: unknown[], count: number) => string[]} */
function stringsOf(args, count) {
  if (args.length < count) throw new TypeError(`${count} required, but only ${args.length} present.`);
  return args.slice(0, count).map((value) => `${value}`);
}

/** @type {(name: string, message: string) => Error} */
const domError = (name, message) => new /** @type {any} */ (globalThis).DOMException(message, name);

module.exports = { defineView, ownerOf, showMembers, isIndex, toDashed, stringsOf, domError };
