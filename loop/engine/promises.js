/* Array.fromAsync, with the microtasks of the standard's algorithm. */
const traits = require('native:traits');

/** @typedef {(value: unknown, index: number) => unknown} Mapper */

/**
 * The iterable that `for await` should walk, so that the methods of `items` are read only once.
 * @param {any} items
 * @returns {any} undefined for an array-like
 */
function iterableOf(items) {
  for (const key of [Symbol.asyncIterator, Symbol.iterator]) {
    const method = items[key];
    if (method !== undefined && method !== null) return { [key]: () => Reflect.apply(method, items, []) };
  }
  return undefined;
}

/**
 * @param {object} result
 * @param {number} index
 * @param {unknown} value
 */
function place(result, index, value) {
  Object.defineProperty(result, index, { value, configurable: true, enumerable: true, writable: true });
}

/**
 * @param {any} Constructor
 * @param {any} items
 * @param {Mapper | undefined} mapper
 * @param {unknown} receiver
 */
exports.fromAsync = async (Constructor, items, mapper, receiver) => {
  if (mapper !== undefined) Array.prototype.forEach.call([], mapper); // throws if it is no function
  const Result = typeof Constructor === 'function' ? Constructor : Array;
  const iterable = iterableOf(items);
  const length = iterable ? 0 : Math.max(Math.trunc(items.length) || 0, 0);
  const result = iterable ? new Result() : new Result(length);
  let index = 0;
  for (; index < length; index++) {
    const value = await items[index];
    place(result, index, mapper ? await mapper.call(receiver, value, index) : value);
  }
  if (iterable) {
    let isStepping = true;
    try {
      for await (const value of iterable) {
        isStepping = false;
        place(result, index, mapper ? await mapper.call(receiver, value, index) : value);
        index++;
        isStepping = true;
      }
    } catch (error) {
      // V8 takes a microtask to close even a synchronous iterator whose own step failed.
      if (isStepping && iterable[Symbol.iterator] && !traits.SPIDERMONKEY) await undefined;
      throw error;
    }
  }
  result.length = index;
  return result;
};
