// The async_hooks module: what carries a context along. The context is a Map from storages to their stores.
const { getContext, swapContext, unsupported } = require('native:run');
const traits = require('native:traits');
const { validateFunction, validateObject, validateString } = require('./validators');

/** @type {(Base: ErrorConstructor, code: string, message: string) => Error} */
const codedError = (Base, code, message) => require('./errors').codedError(Base, code, message);

/** How many storages rely on the hook that copies their stores, in the versions that have one. */
let hookedStorages = 0;

/** @param {any} options or the id alone */
function checkTrigger(options) {
  const id = typeof options === 'number' ? options : options.triggerAsyncId;
  if (id === undefined || (Number.isSafeInteger(id) && id >= -1)) return;
  throw codedError(RangeError, 'ERR_INVALID_ASYNC_ID', `Invalid triggerAsyncId value: ${id}`);
}

/** @type {(bound: Function, resource: unknown) => void} */
function showResource(bound, resource) {
  /** @param {any} accessor */
  const warning = (accessor) =>
    require('./util/functions').deprecate(
      accessor,
      'The asyncResource property on bound functions is deprecated',
      'DEP0172',
    );
  const access = traits.BOUND_RESOURCE_IS_DEPRECATED
    ? {
        get: () => warning(() => resource)(),
        set: (/** @type {unknown} */ value) => warning(() => (resource = value))(),
      }
    : { value: resource, writable: true };
  Object.defineProperty(bound, 'asyncResource', { ...access, enumerable: true, configurable: true });
}

class AsyncResource {
  #context = getContext();

  /**
   * @param {unknown} type
   * @param {unknown} options
   */
  constructor(type, options = {}) {
    validateString(type, 'type');
    checkTrigger(options);
    if (type === '' && (hookedStorages > 0 || traits.RESOURCE_NEEDS_TYPE)) {
      throw codedError(TypeError, 'ERR_ASYNC_TYPE', 'Invalid name for async "type": ');
    }
  }

  /**
   * @param {Function} callback
   * @param {unknown} receiver
   * @param {unknown[]} args
   */
  runInAsyncScope(callback, receiver, ...args) {
    const outer = swapContext(this.#context);
    try {
      return Reflect.apply(callback, receiver, args);
    } finally {
      const left = swapContext(outer);
      // Without frames the stores live on the resource, so what enterWith() has set stays.
      if (!traits.STORAGE_IS_A_FRAME) this.#context = left;
    }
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
    const run = this.runInAsyncScope.bind(this, callback);
    /** @type {(this: unknown, ...args: unknown[]) => unknown} */
    let bound = function (...args) {
      return run(this, ...args);
    };
    if (traits.BOUND_TAKES_RECEIVER_FIRST) bound = run;
    else if (receiver !== undefined) bound = this.runInAsyncScope.bind(this, callback, receiver);
    if (traits.BOUND_SHOWS_RESOURCE) showResource(bound, this);
    return Object.defineProperty(bound, 'length', { value: callback.length });
  }

  /**
   * @param {Function} callback
   * @param {string} [type]
   * @param {unknown} [receiver]
   */
  static bind(callback, type, receiver) {
    return new AsyncResource(type || callback.name || 'bound-anonymous-fn').bind(callback, receiver);
  }
}

/** What withScope() returns. Disposing of it brings the earlier store back, once. */
class RunScope {
  /** @type {(() => void) | undefined} */
  #leave;

  /** @param {() => void} leave */
  constructor(leave) {
    this.#leave = leave;
  }

  dispose() {
    this.#leave?.();
    this.#leave = undefined;
  }

  [Symbol.dispose]() {
    this.dispose();
  }
}

/** @type {(callback: any, args: unknown[]) => unknown} */
const callInStore = (callback, args) =>
  traits.STORAGE_RUNS_IN_TICK
    ? require('native:process').nextTick(callback, ...args)
    : Reflect.apply(callback, null, args);

class AsyncLocalStorage {
  #name = '';
  /** @type {unknown} */
  #defaultValue;

  /** @param {{ defaultValue?: unknown, name?: unknown }} options */
  constructor(options = {}) {
    if (!traits.STORAGE_IS_A_FRAME) {
      this.kResourceStore = Symbol('kResourceStore');
      this.enabled = false;
      return;
    }
    validateObject(options, 'options');
    this.#defaultValue = options.defaultValue;
    if (options.name !== undefined) this.#name = `${options.name}`;
  }

  get name() {
    return this.#name;
  }

  getStore() {
    const context = getContext();
    return this.enabled !== false && context?.has(this) ? context.get(this) : this.#defaultValue;
  }

  /** @param {unknown} store */
  enterWith(store) {
    if (this.enabled === false) {
      hookedStorages++;
      this.enabled = true;
    }
    this.#put(store);
  }

  /** @param {unknown} store */
  #put(store) {
    swapContext(new Map(getContext()).set(this, store));
  }

  /** @param {unknown} store */
  withScope(store) {
    const outer = this.getStore();
    this.enterWith(store);
    return new RunScope(() => this.enterWith(outer));
  }

  /**
   * @param {unknown} store
   * @param {Function} callback
   * @param {unknown[]} args
   */
  run(store, callback, ...args) {
    const outer = this.getStore();
    if (Object.is(outer, store)) return callInStore(callback, args);
    const context = getContext();
    this.enterWith(store);
    try {
      return callInStore(callback, args);
    } finally {
      if (traits.STORAGE_RUNS_IN_RESOURCE) swapContext(context);
      else this.#put(outer);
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
    if (traits.STORAGE_IS_A_FRAME) {
      getContext()?.delete(this);
    } else if (this.enabled) {
      // What was queued earlier keeps its store, which shows again once the storage is enabled.
      hookedStorages--;
      this.enabled = false;
      this.#put(undefined);
    }
  }

  /** @param {Function} callback */
  static bind(callback) {
    return AsyncResource.bind(callback);
  }

  static snapshot() {
    return AsyncResource.bind((/** @type {Function} */ callback, /** @type {unknown[]} */ ...args) => callback(...args));
  }
}

for (const name of traits.STORAGE_IS_A_FRAME ? [] : ['_enable', '_propagate']) {
  Object.defineProperty(AsyncLocalStorage.prototype, name, { get: () => unsupported(`AsyncLocalStorage's ${name}`) });
}

module.exports = { AsyncLocalStorage, AsyncResource };
