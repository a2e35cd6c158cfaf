// EventEmitter and its methods. Programs read `_events`, so it keeps Node's layout: a function for one listener, an
// array for more.
const traits = require('native:traits');

/** @typedef {Function & { listener?: Function }} Listener */
/** @typedef {string | symbol} EventName */
/** @typedef {any} Emitter anything that borrows the methods, initialised or not */

const errorMonitor = Symbol('events.errorMonitor');
const captures = Symbol('kCapture');
// Two marks of Node's own bookkeeping, which show when an emitter is printed.
const shapeMode = Symbol('shapeMode');
const emitting = Symbol('events.emitting');
const { apply } = Reflect;
const validators = () => require('../validators');
const trouble = () => require('./trouble');
const defaults = { limit: 10 };

/**
 * @this {Emitter}
 * @param {{ captureRejections?: boolean }} [options]
 */
function EventEmitter(options) {
  EventEmitter.init.call(this, options);
}

/** @type {(this: Emitter, options?: { captureRejections?: boolean }) => void} */
EventEmitter.init = function (options) {
  const isFresh = this._events === undefined || this._events === Object.getPrototypeOf(this)._events;
  if (isFresh) forgetAll(this);
  if (traits.EMITTER_SHOWS_SHAPE_MODE) this[shapeMode] = !isFresh;
  this._maxListeners ||= undefined;
  if (!traits.EMITTER_MONITORS_ERRORS) return;
  if (options?.captureRejections) validators().validateBoolean(options.captureRejections, 'options.captureRejections');
  this[captures] = options?.captureRejections || prototype[captures];
};

/** @param {Emitter} emitter */
function forgetAll(emitter) {
  emitter._events = Object.create(null);
  emitter._eventsCount = 0;
}

/** @type {(emitter: Emitter, name: EventName) => void} */
function forget(emitter, name) {
  if (--emitter._eventsCount === 0) forgetAll(emitter);
  else delete emitter._events[name];
}

/**
 * An emitter that came with its own `_events` keeps their keys.
 * @type {(emitter: Emitter, name: EventName) => void}
 */
function vacate(emitter, name) {
  emitter._eventsCount--;
  emitter._events[name] = undefined;
}

/** @param {unknown} listener */
function checkListener(listener) {
  if (typeof listener !== 'function') validators().validateFunction(listener, 'listener');
}

/** @type {(limit: unknown, name: string, oldName?: string) => void} */
function checkLimit(limit, name, oldName = name) {
  if (typeof limit === 'number' && limit >= 0) return;
  if (traits.LISTENER_LIMIT_IS_TYPED) validators().validateNumber(limit, name, 0);
  throw validators().badRange(oldName, 'a non-negative number', limit);
}

/** @param {Emitter} emitter */
const limitOf = (emitter) => (emitter._maxListeners === undefined ? defaults.limit : emitter._maxListeners);

/**
 * A copy, which stays as it is while listeners come and go.
 * @type {(emitter: Emitter, name: EventName) => Listener[]}
 */
function listenersOf(emitter, name) {
  const entry = emitter._events?.[name];
  if (entry === undefined) return [];
  return typeof entry === 'function' ? [entry] : entry.slice();
}

/** @param {Listener} listener */
const unwrap = (listener) =>
  ((traits.LISTENERS_UNWRAP_ANYTHING || typeof listener.listener === 'function') && listener.listener) || listener;

/** @type {(stored: Listener, listener: Function) => boolean} */
const standsFor = (stored, listener) => stored === listener || stored.listener === listener;

/**
 * The wrappers of once() that no other wrapper stands for. Each removes itself, and the engine's own search finds it
 * many times faster than a loop that looks into every listener.
 * @type {WeakSet<Function>}
 */
const outermost = new WeakSet();

/** @type {(list: Listener[], listener: Function) => Listener | undefined} */
function takeLast(list, listener) {
  let index = outermost.has(listener) ? list.lastIndexOf(listener) : -1;
  if (index < 0) index = list.length - 1;
  while (index >= 0 && !standsFor(list[index], listener)) index--;
  if (index < 0) return undefined;
  return index === 0 ? list.shift() : list.splice(index, 1)[0];
}

/** @type {(emitter: Emitter, name: EventName, listener: Listener, atFront: boolean) => Emitter} */
function add(emitter, name, listener, atFront) {
  checkListener(listener);
  if (emitter._events === undefined) forgetAll(emitter);
  if (emitter._events.newListener !== undefined) emitter.emit('newListener', name, unwrap(listener));
  const events = emitter._events;
  if (events[name] === undefined) {
    events[name] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  if (typeof events[name] === 'function') events[name] = [events[name]];
  const list = events[name];
  if (traits.LISTENERS_SHOW_EMITTING) list[emitting] = 0;
  if (atFront) list.unshift(listener);
  else list.push(listener);
  const limit = limitOf(emitter);
  if (limit > 0 && list.length > limit && !list.warned) trouble().warnOfLeak(emitter, name, list, limit);
  return emitter;
}

/** @type {(emitter: Emitter, name: EventName, listener: Function) => Listener} */
function wrapOnce(emitter, name, listener) {
  checkListener(listener);
  let fired = false;
  /** @type {Listener} */
  const wrapper = (/** @type {unknown[]} */ ...values) => {
    if (fired) return undefined;
    fired = true;
    emitter.removeListener(name, wrapper);
    return apply(listener, emitter, values);
  };
  if (traits.ONCE_WRAPPER_IS_BOUND) Object.defineProperty(wrapper, 'name', { value: 'bound onceWrapper' });
  wrapper.listener = listener;
  outermost.add(wrapper).delete(listener);
  return wrapper;
}

/** @type {(emitter: Emitter, listener: Function, name: EventName, values: unknown[]) => void} */
function deliver(emitter, listener, name, values) {
  const result = apply(listener, emitter, values);
  if (result != null && emitter[captures]) trouble().captureRejection(emitter, captures, result, name, values);
}

/** @type {ThisType<Emitter> & Record<EventName, any>} */
const methods = {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,

  /** @param {number} limit */
  setMaxListeners(limit) {
    checkLimit(limit, 'setMaxListeners', 'n');
    this._maxListeners = limit;
    return this;
  },

  getMaxListeners() {
    return limitOf(this);
  },

  /** @type {(name: EventName, ...values: unknown[]) => boolean} */
  emit(name, ...values) {
    const events = this._events;
    if (name === 'error') {
      if (events?.[errorMonitor] !== undefined) this.emit(errorMonitor, ...values);
      if (events?.error === undefined) throw trouble().unheardError(values[0]);
    }
    const entry = events?.[name];
    if (entry === undefined) return false;
    if (typeof entry === 'function') deliver(this, entry, name, values);
    else for (let list = entry.slice(), i = 0; i < list.length; i++) deliver(this, list[i], name, values);
    return true;
  },

  /** @type {(name: EventName, listener: Listener) => Emitter} */
  addListener(name, listener) {
    return add(this, name, listener, false);
  },
  on: undefined,

  /** @type {(name: EventName, listener: Listener) => Emitter} */
  prependListener(name, listener) {
    return add(this, name, listener, true);
  },

  /** @type {(name: EventName, listener: Listener) => Emitter} */
  once(name, listener) {
    this.on(name, wrapOnce(this, name, listener));
    return this;
  },

  /** @type {(name: EventName, listener: Listener) => Emitter} */
  prependOnceListener(name, listener) {
    this.prependListener(name, wrapOnce(this, name, listener));
    return this;
  },

  /** @type {(name: EventName, listener: Listener) => Emitter} */
  removeListener(name, listener) {
    checkListener(listener);
    const events = this._events;
    const entry = events?.[name];
    if (entry === undefined) return this;
    const isSole = typeof entry === 'function';
    const removed = isSole ? standsFor(entry, listener) && entry : takeLast(entry, listener);
    if (!removed) return this;
    const left = isSole ? 0 : entry.length;
    if (left === 0) (this[shapeMode] ? vacate : forget)(this, name);
    if (left === 1) events[name] = entry[0];
    const unwraps = left === 0 || traits.REMOVAL_ALWAYS_UNWRAPS;
    if (events.removeListener !== undefined) this.emit('removeListener', name, unwraps ? unwrap(removed) : listener);
    return this;
  },
  off: undefined,

  /** @type {(name: EventName) => Emitter} */
  removeAllListeners(name) {
    const events = this._events;
    if (events === undefined) return this;
    const isWatched = events.removeListener !== undefined;
    if (arguments.length === 0) {
      const others = Reflect.ownKeys(events).filter((key) => key !== 'removeListener');
      if (isWatched) for (const key of [...others, 'removeListener']) this.removeAllListeners(key);
      forgetAll(this);
    } else if (isWatched) {
      for (const listener of listenersOf(this, name).reverse()) this.removeListener(name, listener);
    } else if (events[name] !== undefined) {
      forget(this, name);
    }
    if (this[shapeMode] && (!isWatched || arguments.length === 0)) this[shapeMode] = false;
    return this;
  },

  /** @param {EventName} name */
  listeners(name) {
    return listenersOf(this, name).map(unwrap);
  },

  /** @param {EventName} name */
  rawListeners(name) {
    return listenersOf(this, name);
  },

  /** @type {(name: EventName, listener?: Function) => number} */
  listenerCount(name, listener) {
    if (listener != null && traits.LISTENER_COUNT_FILTERS) {
      return listenersOf(this, name).filter((stored) => standsFor(stored, listener)).length;
    }
    const entry = this._events?.[name];
    return typeof entry === 'function' ? 1 : (entry?.length ?? 0);
  },

  eventNames() {
    const names = this._eventsCount > 0 ? Reflect.ownKeys(this._events) : [];
    return traits.EVENT_NAMES_SKIP_EMPTY_SLOTS ? names.filter((name) => this._events[name] !== undefined) : names;
  },
};

const prototype = Object.assign(EventEmitter.prototype, methods);
prototype.on = prototype.addListener;
prototype.off = prototype.removeListener;
Object.defineProperty(prototype, captures, { value: false, writable: true });

module.exports = { EventEmitter, captures, checkLimit, defaults, errorMonitor, limitOf, listenersOf };
