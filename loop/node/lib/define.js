// Ways to define properties and classes that several modules share.

/**
 * Defines a property that is not enumerable, and returns the object. The descriptor has no prototype, because a
 * program may have given Object.prototype a `get`.
 * @type {<T extends object>(object: T, key: PropertyKey, value: unknown) => T}
 */
const defineHidden = (object, key, value) =>
  Object.defineProperty(object, key, Object.setPrototypeOf({ value, writable: true, configurable: true }, null));

/**
 * Makes a class of a function that can also be called without `new`, or on the object of an old-style subclass.
 * @type {(constructor: Function, Base: Function, ...members: object[]) => any}
 */
function derive(constructor, Base, ...members) {
  Object.setPrototypeOf(constructor, Base);
  Object.setPrototypeOf(constructor.prototype, Base.prototype);
  for (const each of members) Object.defineProperties(constructor.prototype, Object.getOwnPropertyDescriptors(each));
  return constructor;
}

module.exports = { defineHidden, derive };
