// The events module: EventEmitter with its static members. What only some programs need loads on first use.
const traits = require('native:traits');
const { EventEmitter, captures, checkLimit, defaults, errorMonitor, limitOf, listenersOf } = require('./events/emitter');

/** @import { Emitter, EventName } from './events/emitter' */

/** @type {Emitter} */
const prototype = EventEmitter.prototype;
const validators = () => require('./validators');

/** @param {unknown} emitter */
const notAnEmitter = (emitter, name = 'emitter') =>
  validators().badType(name, ['EventEmitter', 'EventTarget'], emitter);

/** @param {any} target */
const asTarget = (target) => require('./web/interface').targets.all.get(target);

const statics = {
  /** @type {(signal: any, listener: Function) => object} */
  addAbortListener: (signal, listener) => require('./events/waiting').addAbortListener(signal, listener),

  /** @type {(emitter: Emitter, name: EventName, options?: any) => Promise<unknown[]>} */
  once: (emitter, name, options = undefined) => require('./events/waiting').once(emitter, name, options),

  /** @type {(emitter: Emitter, name: EventName, options?: any) => object} */
  on: (emitter, name, options = undefined) => require('./events/iterator').on(emitter, name, options),

  /** @type {(emitter: Emitter, name: EventName) => Function[]} */
  getEventListeners(emitter, name) {
    if (typeof emitter.listeners === 'function') return emitter.listeners(name);
    if (asTarget(emitter)) return asTarget(emitter).list(name).map((/** @type {any} */ { callback }) => callback);
    throw notAnEmitter(emitter);
  },

  /** @param {Emitter} emitter */
  getMaxListeners(emitter) {
    if (typeof emitter?.getMaxListeners === 'function') return limitOf(emitter);
    if (asTarget(emitter)) return asTarget(emitter).limit;
    throw notAnEmitter(emitter);
  },

  /** @type {(limit?: number, ...emitters: Emitter[]) => void} */
  setMaxListeners(limit = defaults.limit, ...emitters) {
    checkLimit(limit, 'setMaxListeners', 'n');
    if (emitters.length === 0) defaults.limit = limit;
    for (const emitter of emitters) {
      if (asTarget(emitter)) Object.assign(asTarget(emitter), { limit, hasWarned: false });
      else if (typeof emitter.setMaxListeners === 'function') emitter.setMaxListeners(limit);
      else throw notAnEmitter(emitter, 'eventTargets');
    }
  },

  /** @type {(emitter: Emitter, name: EventName) => number} */
  listenerCount(emitter, name) {
    if (typeof emitter.listenerCount === 'function') return emitter.listenerCount(name);
    if (!traits.LISTENER_COUNT_TAKES_TARGETS) return listenersOf(emitter, name).length;
    if (asTarget(emitter)) return asTarget(emitter).count(name);
    throw notAnEmitter(emitter);
  },

  get EventEmitterAsyncResource() {
    return require('./events/resource').EventEmitterAsyncResource;
  },

  EventEmitter,
  usingDomains: false,
  captureRejectionSymbol: Symbol.for('nodejs.rejection'),
  errorMonitor,

  get captureRejections() {
    return prototype[captures];
  },
  set captureRejections(value) {
    validators().validateBoolean(value, 'EventEmitter.captureRejections');
    prototype[captures] = value;
  },

  get defaultMaxListeners() {
    return defaults.limit;
  },
  set defaultMaxListeners(limit) {
    checkLimit(limit, 'defaultMaxListeners');
    defaults.limit = limit;
  },
};

Object.defineProperties(EventEmitter, Object.getOwnPropertyDescriptors(statics));
module.exports = /** @type {any} */ (EventEmitter);
