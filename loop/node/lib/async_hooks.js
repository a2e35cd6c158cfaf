// The async_hooks module: what carries a context along. The context is a Map from storages to their stores.
const { getContext, swapContext } = require('native:run');
const traits = require('native:traits');
const { validateFunction, validateObject, validateString } = require('./validators');

/**
 * @param {unknown} context
 * @param {Function} callback
 * @param {unknown} receiver
 * @param {unknown[]} args
 */
function callIn(context, callback, receiver, args) {
  const outer = swapContext(context);
  try {
    return Reflect.apply(callback, receiver, args);
  } finally {
    swapContext(outer);
  }
}

class AsyncResource {
  #context = getContext();

  /** @param {unknown} type */
  constructor(type) {
    validateString(type, 'type');
  }

  /**
   * @param {Function} callback
   * @param {unknown} receiver
   * @param {unknown[]} args
   */
  runInAsyncScope(callback, receiver, ...args) {
    return callIn(this.#context, callback, receiver, args);
  }

  emitDestroy() {
    return this;
  }

  /**
   * @param {Function} callback
   * @param {unknown} [receiver]
   */
  bind(callback, receiver) {
    validateFunction(callback, 'fn');
    const context = this.#context;
    /** @type {(this: unknown, ...args: unknown[]) => unknown} */
    const bound = function (...args) {
      return callIn(context, callback, receiver === undefined ? this : receiver, args);
    };
    return Object.defineProperty(bound, 'length', { value: callback.length });
  }

  /**
   * @param {Function} callback
   * @param {string} [type]
   * @param {unknown} [receiver]
   */
  static bind(callback, type, receiver) {
    return new AsyncResource(type || 'bound').bind(callback, receiver);
  }
}

class AsyncLocalStorage {
  #options;
  /** Its key in the context. A new one forgets every store at once. */
  #key = {};

  /** @param {{ defaultValue?: unknown, name?: unknown }} options */
  constructor(options = {}) {
    if (traits.STORAGE_IS_A_FRAME) validateObject(options, 'options');
    this.#options = traits.STORAGE_IS_A_FRAME ? { ...options } : {};
  }

  get name() {
    return `${this.#options.name ?? ''}`;
  }

  getStore() {
    const context = getContext();
    return context?.has(this.#key) ? context.get(this.#key) : this.#options.defaultValue;
  }

  /** @param {unknown} store */
  enterWith(store) {
    swapContext(new Map(getContext()).set(this.#key, store));
  }

  /**
   * @param {unknown} store
   * @param {Function} callback
   * @param {unknown[]} args
   */
  run(store, callback, ...args) {
    const outer = this.getStore();
    if (Object.is(outer, store)) return Reflect.apply(callback, null, args);
    this.enterWith(store);
    try {
      return Reflect.apply(callback, null, args);
    } finally {
      this.enterWith(outer);
    }
  }

  /**
   * @param {Function} callback
   * @param {unknown[]} args
   */
  exit(callback, ...args) {
    return this.run(undefined, callback, ...args);
  }

  disable() {
    if (traits.STORAGE_IS_A_FRAME) getContext()?.delete(this.#key);
    else this.#key = {};
  }

  /** @param {Function} callback */
  static bind(callback) {
    return AsyncResource.bind(callback);
  }

  static snapshot() {
    return AsyncResource.bind((/** @type {Function} */ callback, /** @type {unknown[]} */ ...args) => callback(...args));
  }
}

module.exports = { AsyncLocalStorage, AsyncResource };
