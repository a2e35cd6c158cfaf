// The listeners of one of Node's EventTargets. Unlike the DOM, Node walks the live list and looks one listener
// ahead: a listener that is added meanwhile is called too, unless the last one added it.
const traits = require('native:traits');
const { nextTick, process } = require('native:process');

/**
 * @typedef {object} Listener
 * @property {any} callback a function, or an object with handleEvent
 * @property {Function} [bound] the object's handleEvent, where that is read only once
 * @property {boolean} [capture]
 * @property {boolean} [once]
 * @property {boolean} [passive]
 * @property {boolean} [takesValue] added with on(), so it gets the value rather than an event
 * @property {boolean} [unstoppable] called even after stopImmediatePropagation()
 * @property {boolean} [removed]
 * @property {Listener} [next]
 * @property {Listener | Chain} [previous]
 * @property {Chain} [chain]
 */

/** The listeners of one type. One that is taken out keeps its `next`, so that a walk can go on from it. */
class Chain {
  /** As Node counts, which leaves out an `on...` attribute that has been cleared. */
  size = 0;
  /** @type {Listener | undefined} */
  next;
  /** @type {Listener | Chain} */
  last = this;
  bubbling = new Map();
  capturing = new Map();

  /** @type {(capture?: boolean) => Map<unknown, Listener>} */
  byCallback(capture) {
    return capture ? this.capturing : this.bubbling;
  }

  /** @param {Listener} listener */
  append(listener) {
    listener.chain = this;
    listener.previous = this.last;
    this.last = this.last.next = listener;
    this.byCallback(listener.capture).set(listener.callback, listener);
  }

  /** @param {Listener} listener */
  takeOut(listener) {
    const previous = /** @type {Listener | Chain} */ (listener.previous);
    previous.next = listener.next;
    if (listener.next) listener.next.previous = previous;
    else this.last = previous;
    this.byCallback(listener.capture).delete(listener.callback);
    listener.removed = true;
  }
}

const eventState = (/** @type {object} */ event) => require('./event').events.all.get(event);

/** @type {(error: unknown, eventOf: () => object) => void} */
function report(error, eventOf) {
  if (!traits.LISTENER_ERRORS_ARE_EMITTED) throw error;
  process.emit('error', error, eventOf());
}

/** @type {(object: any, argument: unknown) => Promise<void>} */
async function callHandleEvent(object, argument) {
  if (object.handleEvent) await object.handleEvent(argument);
}

class Listeners {
  /** @type {Map<string, Chain>} */
  chains = new Map();
  /** @type {Map<string, { value: unknown }>} what the `on...` attributes hold */
  handlers = new Map();
  /** @type {((type: string, size: number, grew: boolean) => void) | undefined} */
  onResize;
  hasWarned = false;

  /**
   * @param {object} target
   * @param {number} limit
   */
  constructor(target, limit) {
    this.target = target;
    this.limit = limit;
  }

  /** @param {string} type */
  count(type) {
    return this.chains.get(type)?.size ?? 0;
  }

  /** @param {string} type */
  list(type) {
    const all = [];
    for (let listener = this.chains.get(type)?.next; listener; listener = listener.next) all.push(listener);
    return all;
  }

  /** @type {(type: string, callback: unknown, capture?: boolean) => Listener | undefined} */
  find(type, callback, capture) {
    return this.chains.get(type)?.byCallback(capture).get(callback);
  }

  /** @type {(type: string, listener: Listener) => void} */
  add(type, listener) {
    if (this.find(type, listener.callback, listener.capture)) return;
    const { callback } = listener;
    if (traits.HANDLE_EVENT_IS_BOUND && typeof callback !== 'function')
      listener.bound = callback.handleEvent.bind(callback);
    if (!this.chains.has(type)) this.chains.set(type, new Chain());
    this.chains.get(type)?.append(listener);
    this.resize(type, 1);
  }

  /** @type {(type: string, callback: unknown, capture?: boolean) => void} */
  remove(type, callback, capture) {
    const listener = this.find(type, callback, capture);
    if (listener) this.unlink(type, listener);
    if (listener && this.chains.get(type)?.size === 0) this.chains.delete(type);
  }

  /** @type {(type: string, listener: Listener) => void} */
  unlink(type, listener) {
    listener.chain?.takeOut(listener);
    this.resize(type, -1);
  }

  /** @type {(type: string, change: number) => void} */
  resize(type, change) {
    const chain = this.chains.get(type);
    if (!chain) return;
    chain.size += change;
    this.onResize?.(type, chain.size, change > 0);
    if (change > 0 && this.limit > 0 && chain.size > this.limit && !this.hasWarned) this.warnOfLeak(type, chain.size);
  }

  /** @type {(type: string, count: number) => void} */
  warnOfLeak(type, count) {
    const { target } = this;
    this.hasWarned = true;
    const where = require('../errors').inspect(target, { depth: -1 });
    const bound = traits.LEAK_WARNING_NAMES_LIMIT ? ` MaxListeners is ${this.limit}.` : '';
    const warning = new Error(
      `Possible EventTarget memory leak detected. ${count} ${type} listeners added to ${where}.${bound} ` +
        'Use events.setMaxListeners() to increase limit',
    );
    process.emitWarning(Object.assign(warning, { name: 'MaxListenersExceededWarning', target, type, count }));
  }

  /**
   * @param {Listener} listener
   * @param {unknown} argument
   * @param {() => object} eventOf
   * @param {any} state of the event, if that is the argument
   */
  call({ callback, bound = callback, passive }, argument, eventOf, state = { target: this.target }) {
    const reportLater = (/** @type {unknown} */ error) => nextTick(report, error, eventOf);
    state.inPassive = passive;
    try {
      const result =
        typeof bound === 'function' ? Reflect.apply(bound, state.target, [argument]) : callHandleEvent(bound, argument);
      // Node takes the event for delivered as soon as one listener has returned.
      state.inFlight = false;
      const then = result?.then;
      if (typeof then === 'function') then.call(result, undefined, reportLater);
    } catch (error) {
      if (traits.LISTENER_ERRORS_ARE_EMITTED) report(error, eventOf);
      else reportLater(error);
    }
    state.inPassive = false;
  }

  /**
   * @param {string} type
   * @param {unknown} value for the listeners that take one
   * @param {() => object} makeEvent called when the first other listener needs it
   */
  deliver(type, value, makeEvent, target = this.target) {
    /** @type {object | undefined} */
    let event;
    let state, next;
    const eventOf = () => event ?? makeEvent();
    for (let listener = this.chains.get(type)?.next; listener; listener = next) {
      next = listener.next;
      if (listener.removed || (state?.stoppedAtOnce && !listener.unstoppable)) continue;
      if (listener.once) this.unlink(type, listener);
      if (!listener.takesValue && !event) state = this.launch((event = makeEvent()), target);
      if (listener.takesValue) this.call(listener, value, eventOf, undefined);
      else if (!state.stoppedAtOnce || listener.unstoppable) this.call(listener, event, eventOf, state);
    }
    if (state) state.inFlight = false;
  }

  /** @type {(event: object, target: object) => any} */
  launch(event, target) {
    return Object.assign(eventState(event), { target, inFlight: true });
  }

  /**
   * @param {any} event
   * @param {object} target as the program named it, which may be a proxy
   */
  dispatch(event, target = this.target) {
    const state = this.launch(event, target);
    this.deliver(event.type, event, () => event, target);
    state.inFlight = false;
  }
}

module.exports = { Listeners, eventState };
