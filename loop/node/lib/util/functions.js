// The parts of util that wrap or link functions.
const { nextTick, process } = require('native:process');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { badType, validateFunction, validateString } = require('../validators');

/** @param {unknown} reason */
function falsyRejection(reason) {
  const code = 'ERR_FALSY_VALUE_REJECTION';
  const error = require('../errors').codedError(Error, code, 'Promise was rejected with falsy value');
  if (traits.ERROR_NAME_HAS_CODE || !traits.FALSY_REASON_PRECEDES_CODE) return Object.assign(error, { reason });
  Reflect.deleteProperty(error, 'code');
  return Object.assign(error, { reason, code });
}

/** @param {Function} original */
function callbackify(original) {
  validateFunction(original, 'original');

  /** @type {(this: unknown, ...args: any[]) => void} */
  function callbackified(...args) {
    const last = args.pop();
    validateFunction(last, 'last argument');
    const callback = last.bind(this);
    Reflect.apply(original, this, args).then(
      (/** @type {unknown} */ value) => nextTick(callback, null, value),
      (/** @type {unknown} */ reason) => nextTick(callback, reason || falsyRejection(reason)),
    );
  }
  const members = Object.getOwnPropertyDescriptors(original);
  if (traits.CALLBACKIFY_RENAMES) {
    if (typeof members.length.value === 'number') members.length.value++;
    if (typeof members.name.value === 'string') members.name.value += 'Callbackified';
  } else {
    Object.setPrototypeOf(callbackified, Object.getPrototypeOf(original));
  }
  return Object.defineProperties(callbackified, members);
}

/** @type {Set<unknown>} The codes that have warned, and the wrappers without a code that have. */
const warned = new Set();

/** @type {(original: Function, message: string, code?: string, options?: unknown) => Function} */
function deprecate(original, message, code, options = undefined) {
  if (options !== undefined) unsupported('util.deprecate with options');
  if (process.noDeprecation === true) return original;
  if (code !== undefined) validateString(code, 'code');

  /** @type {(this: unknown, ...args: unknown[]) => unknown} */
  function deprecated(...args) {
    if (!warned.has(code ?? deprecated)) {
      warned.add(code ?? deprecated);
      process.emitWarning(message, 'DeprecationWarning', code);
    }
    return new.target ? Reflect.construct(original, args, new.target) : Reflect.apply(original, this, args);
  }
  Object.setPrototypeOf(deprecated, original);
  if (original.prototype) deprecated.prototype = original.prototype;
  if (traits.DEPRECATE_KEEPS_LENGTH) Object.defineProperty(deprecated, 'length', { value: original.length });
  return deprecated;
}

/** @type {(heir: Function, parent: Function) => void} */
function inherits(heir, parent) {
  if (heir === undefined || heir === null) throw badType('ctor', 'Function', heir);
  if (parent === undefined || parent === null) throw badType('superCtor', 'Function', parent);
  if (parent.prototype === undefined) throw badType('superCtor.prototype', 'Object', undefined);
  const enumerable = Boolean(traits.SUPER_IS_ENUMERABLE);
  Object.defineProperty(heir, 'super_', { value: parent, writable: true, configurable: true, enumerable });
  Object.setPrototypeOf(heir.prototype, parent.prototype);
}

/**
 * NODE_DEBUG is read as the process starts, and is not set then, so every section is off.
 * @type {(section: string, onFirstUse?: (log: Function) => void) => Function}
 */
function debuglog(section, onFirstUse) {
  const logger = () => {
    const notify = onFirstUse;
    onFirstUse = undefined;
    if (traits.DEBUGLOG_SHOWS_ENABLED && typeof notify === 'function') notify(() => {});
  };
  if (!traits.DEBUGLOG_SHOWS_ENABLED) return logger;
  return Object.defineProperty(logger, 'enabled', { get: () => false, enumerable: true, configurable: true });
}

module.exports = {
  callbackify,
  debug: traits.DEBUGLOG_SHOWS_ENABLED ? debuglog : () => unsupported('util.debug'),
  debuglog,
  deprecate,
  inherits,
};
