// Deep equality, strict and loose, for util and assert.
const traits = require('native:traits');
const { isAnyArrayBuffer, isBoxedPrimitive, kindOf, tagOf } = require('./kinds');

/** @type {(value: unknown) => boolean} */
const isObject = (value) => value !== null && typeof value === 'object';

/** @type {(object: object, key: PropertyKey) => boolean} */
const hasOwn = (object, key) => Object.prototype.hasOwnProperty.call(object, key);

/** @type {(object: object, key: PropertyKey) => boolean} */
const isListed = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);

/** @type {(a: unknown, b: unknown) => boolean} */
// eslint-disable-next-line eqeqeq -- this is the comparison that the program asks for
const isLooselyEqual = (a, b) => a == b || (Boolean(traits.LOOSE_NAN_IS_EQUAL) && Object.is(a, b));

/** @type {(value: any) => Uint8Array} */
const bytesOf = (value) => require('../buffer/encodings').bytesOf(value);

/** @type {(a: any, b: any) => boolean} */
const haveSameItems = (a, b) => a.length === b.length && Array.prototype.every.call(a, (item, at) => item === b[at]);

/** @type {(a: any, b: any) => boolean} */
function haveSameClass(a, b) {
  const maker = traits.EQUALITY_BY_CONSTRUCTOR && !hasOwn(a, 'constructor') ? a.constructor : undefined;
  return maker === undefined ? Object.getPrototypeOf(a) === Object.getPrototypeOf(b) : maker === b.constructor;
}

/** @type {(a: Date, b: Date) => boolean} */
function areSameDate(a, b) {
  const [first, second] = [a, b].map((date) => Date.prototype.getTime.call(date));
  return traits.INVALID_DATES_ARE_EQUAL ? Object.is(first, second) : first === second;
}

/** @type {(a: RegExp, b: RegExp) => boolean} */
const areSamePattern = (a, b) =>
  a.source === b.source && a.flags === b.flags && (!traits.EQUALITY_READS_LAST_INDEX || a.lastIndex === b.lastIndex);

class Comparison {
  /** @type {Map<object, number>[]} For each side, the objects that are being compared, with their depths. */
  #open = [new Map(), new Map()];
  #depth = 0;

  /**
   * @param {boolean} isStrict
   * @param {boolean} checksClasses
   */
  constructor(isStrict, checksClasses) {
    this.isStrict = isStrict;
    this.checksClasses = checksClasses;
    this.checksKinds = isStrict || Boolean(traits.LOOSE_EQUALITY_CHECKS_KINDS);
  }

  /** @type {(a: any, b: any) => boolean} */
  equal(a, b) {
    if (!isObject(a) || !isObject(b)) {
      return this.isStrict ? Object.is(a, b) : !isObject(a) && !isObject(b) && isLooselyEqual(a, b);
    }
    if (a === b) return true;
    if (this.checksClasses && !haveSameClass(a, b)) return false;
    if (this.checksKinds && tagOf(a) !== tagOf(b)) return false;
    return this.#equalSlots(a, b) && (this.#judgeCycle(a, b) ?? this.#descend(a, b));
  }

  /** @type {(a: any, b: any) => boolean} Compares what the engine keeps outside the properties. */
  #equalSlots(a, b) {
    const kind = kindOf(a);
    const isSameKind = kind === kindOf(b);
    if (Array.isArray(a)) return !this.checksKinds || (Array.isArray(b) && a.length === b.length);
    if (kind === 'Date') return isSameKind && areSameDate(a, b);
    if (kind === 'RegExp') return isSameKind && areSamePattern(a, b);
    if (kind === 'Error' || a instanceof Error) return this.#equalErrors(a, b);
    if (kind === 'Map' || kind === 'Set') return isSameKind && a.size === b.size;
    if (kind === 'WeakMap' || kind === 'WeakSet') return !traits.WEAK_COLLECTIONS_DIFFER;
    if (kind === 'Promise') return !traits.PROMISES_DIFFER;
    if (isAnyArrayBuffer(a)) return !traits.EQUALITY_READS_ARRAY_BUFFERS || haveSameItems(bytesOf(a), bytesOf(b));
    if (!this.checksKinds) return true;
    if (isBoxedPrimitive(a)) return isSameKind && Object.is(a.valueOf(), b.valueOf());
    if (!ArrayBuffer.isView(a)) return tagOf(a) !== '[object URL]' || a.href === b.href;
    return isSameKind && (!this.#comparesBytes(a) || haveSameItems(bytesOf(a), bytesOf(b)));
  }

  /** @param {object} value */
  #comparesBytes(value) {
    return ArrayBuffer.isView(value) && (this.isStrict || !kindOf(value).startsWith('Float'));
  }

  /** @type {(a: any, b: any) => boolean} */
  #equalErrors(a, b) {
    if (a.message !== b.message || a.name !== b.name) return false;
    if (!traits.EQUALITY_READS_CAUSE) return true;
    return hasOwn(a, 'cause') === hasOwn(b, 'cause');
  }

  /** @type {(a: object, b: object) => boolean | undefined} Undefined if the comparison has to go on. */
  #judgeCycle(a, b) {
    const [first, second] = [this.#open[0].get(a), this.#open[1].get(b)];
    if (first !== undefined && second !== undefined)
      return first === second || Boolean(traits.EQUALITY_FORGIVES_CYCLES);
    return traits.EQUALITY_STOPS_AT_CYCLE && (first ?? second) !== undefined ? false : undefined;
  }

  /** @type {(a: any, b: any) => boolean} */
  #descend(a, b) {
    this.#open[0].set(a, ++this.#depth);
    this.#open[1].set(b, this.#depth);
    const isEqual = this.#equalProperties(a, b) && this.#equalContents(a, b);
    this.#open[0].delete(a);
    this.#open[1].delete(b);
    return isEqual;
  }

  /** @type {(a: any, b: any) => boolean} */
  #equalProperties(a, b) {
    // The items of a typed array, which come first among its keys, have been compared as bytes.
    const items = this.checksKinds && this.#comparesBytes(a) ? a.length : 0;
    const [keys, others] = [a, b].map((object) => {
      const all = (this.isStrict ? Reflect.ownKeys(object) : Object.keys(object)).slice(items);
      return this.isStrict ? all.filter((key) => isListed(object, key)) : all;
    });
    return keys.length === others.length && keys.every((key) => isListed(b, key) && this.equal(a[key], b[key]));
  }

  /** @type {(a: any, b: any) => boolean} */
  #equalContents(a, b) {
    const kind = kindOf(a);
    if (kind === 'Map' || kind === 'Set') return this.#equalEntries(new Map(a.entries()), new Map(b.entries()));
    if (kind !== 'Error' || !traits.EQUALITY_READS_CAUSE) return true;
    return this.equal(a.cause, b.cause) && this.equal(a.errors, b.errors);
  }

  /** @type {(entries: Map<unknown, unknown>, unmatched: Map<unknown, unknown>) => boolean} Empties both. */
  #equalEntries(entries, unmatched) {
    for (const [key, value] of entries) {
      if (!unmatched.has(key) || !this.equal(value, unmatched.get(key))) continue;
      entries.delete(key);
      unmatched.delete(key);
    }
    return [...entries].every(([key, value]) => {
      for (const [otherKey, other] of unmatched) {
        if (this.equal(key, otherKey) && ((key === value && otherKey === other) || this.equal(value, other)))
          return unmatched.delete(otherKey);
      }
      return false;
    });
  }
}

/** @type {(a: unknown, b: unknown) => boolean} */
const isDeepEqual = (a, b) => new Comparison(false, false).equal(a, b);

/** @type {(a: unknown, b: unknown, skipsPrototypes?: unknown) => boolean} */
const isDeepStrictEqual = (a, b, skipsPrototypes) =>
  new Comparison(true, !(traits.EQUALITY_CAN_SKIP_PROTOTYPES && skipsPrototypes)).equal(a, b);

module.exports = { isDeepEqual, isDeepStrictEqual, isLooselyEqual };
