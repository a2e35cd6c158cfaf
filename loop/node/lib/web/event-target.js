// Node's EventTarget.
const traits = require('native:traits');
const { process } = require('native:process');
const { TAKES_VALUE, UNSTOPPABLE, printAs, publish, requireArguments, targets } = require('./interface');
const { Listeners, eventState } = require('./listeners');

const validators = () => require('../validators');

/** @param {any} callback */
function isListener(callback) {
  if (callback == null) return false;
  if (typeof callback === 'function') return true;
  const lacksMethod = traits.HANDLE_EVENT_IS_BOUND && typeof callback.handleEvent !== 'function';
  if (Object(callback) !== callback || lacksMethod) throw validators().badType('listener', 'EventListener', callback);
  return true;
}

/** @param {unknown} type */
function typeName(type) {
  if (typeof type !== 'symbol' || !traits.EVENT_TYPE_IS_NO_SYMBOL) return String(type);
  if (!traits.WEB_IDL_ERRORS_ARE_REWORDED) throw validators().badValue('value', type);
  const message = 'Value is a Symbol and cannot be converted to a string.';
  throw require('../errors').codedError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

/** @param {any} options */
function readOptions(options) {
  if (typeof options === 'boolean') return { capture: options };
  if (options == null) return {};
  if (Object(options) !== options) throw validators().badType('options', 'Object', options);
  const { once, capture, passive, signal } = options;
  const unstoppable = traits.OWN_LISTENERS_ARE_UNSTOPPABLE && options[UNSTOPPABLE];
  return { once, capture, passive, signal, unstoppable, takesValue: options[TAKES_VALUE] };
}

/** @type {(target: object, type: unknown, callback: unknown) => void} */
function warnOfNoListener(target, type, callback) {
  const warning = new Error(`addEventListener called with ${callback} which has no effect.`);
  process.emitWarning(Object.assign(warning, { name: 'AddEventListenerArgumentTypeWarning', target, type }));
}

class EventTarget {
  constructor() {
    targets.all.set(this, new Listeners(this, require('../events').defaultMaxListeners));
  }

  /** @type {(type: unknown, callback: unknown, options?: any) => void} */
  addEventListener(type, callback, options = undefined) {
    const listeners = targets.of(this);
    requireArguments(arguments.length, 'type', 'listener');
    const { signal, ...flags } = readOptions(options);
    if (signal !== undefined && traits.LISTENER_SIGNAL_IS_CHECKED) {
      validators().validateAbortSignal(signal, 'options.signal');
    }
    if (signal?.aborted) return;
    if (!isListener(callback)) return warnOfNoListener(this, type, callback);
    const name = typeName(type);
    if (signal) {
      const capture = traits.LISTENER_SIGNAL_IS_CHECKED ? Boolean(flags.capture) : flags.capture;
      const remove = () => this.removeEventListener(name, callback, { capture });
      signal.addEventListener('abort', remove, { once: true, [UNSTOPPABLE]: true });
    }
    listeners.add(name, { callback, ...flags });
  }

  /** @type {(type: unknown, callback: unknown, options?: any) => void} */
  removeEventListener(type, callback, options = undefined) {
    const listeners = targets.of(this);
    if (traits.EVENT_TARGET_COUNTS_ARGUMENTS) requireArguments(arguments.length, 'type', 'listener');
    const capture = options?.capture === true || (options === true && traits.REMOVAL_TAKES_CAPTURE_FLAG);
    if (isListener(callback)) listeners.remove(typeName(type), callback, capture);
  }

  /** @param {any} event */
  dispatchEvent(event) {
    const listeners = targets.of(this);
    if (traits.EVENT_TARGET_COUNTS_ARGUMENTS) requireArguments(arguments.length, 'event');
    const state = eventState(event);
    if (!state) throw validators().badType('event', 'Event', event);
    if (state.inFlight) {
      const message = `The event "${event.type}" is already being dispatched`;
      throw require('../errors').codedError(Error, 'ERR_EVENT_RECURSION', message);
    }
    listeners.dispatch(event, this);
    return event.defaultPrevented !== true;
  }
}

/** @type {(target: any, type: string, value: unknown) => void} */
function setHandler(target, type, value) {
  const listeners = targets.of(target);
  const known = listeners.handlers.get(type);
  if (known) {
    if (typeof known.value === 'function') listeners.resize(type, -1);
    known.value = value;
    if (typeof value === 'function') listeners.resize(type, 1);
    return;
  }
  const slot = { value };
  listeners.handlers.set(type, slot);
  target.addEventListener(type, function eventHandler(/** @type {unknown} */ event) {
    return typeof slot.value === 'function' ? Reflect.apply(slot.value, target, [event]) : undefined;
  });
}

/**
 * Gives a class the attribute `on<type>`. Its listener keeps its place in the list whatever is set later.
 * @type {(Class: Function, type: string) => void}
 */
function defineHandler(Class, type) {
  Object.defineProperty(Class.prototype, `on${type}`, {
    get() {
      return targets.of(this).handlers.get(type)?.value ?? (traits.UNSET_HANDLER_IS_NULL ? null : undefined);
    },
    set(value) {
      setHandler(this, type, traits.PRIMITIVE_HANDLER_IS_NULL && Object(value) !== value ? null : value);
    },
    enumerable: true,
    configurable: true,
  });
}

publish(EventTarget);
printAs(EventTarget, () => ({}));

module.exports = { EventTarget, defineHandler };
