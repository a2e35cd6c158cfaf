// Node's side of marks and measures, and the observers that hear of them.
const { now, unsupported } = require('native:run');
const traits = require('native:traits');
const { setImmediate } = require('native:modules').originals;
const { PerformanceEntry, PerformanceMark, PerformanceMeasure, createTimeline, listOf } = require('../../../web/timeline');
const { validateFunction } = require('../validators');

Object.defineProperty(PerformanceEntry.prototype, Symbol.for('nodejs.util.inspect.custom'), {
  /** @type {(this: PerformanceEntry, depth: number, options: object) => string} */
  value(_depth, options) {
    return `${this.constructor.name} ${require('../../../inspect/inspect').inspect(this.toJSON(), options)}`;
  },
});

/** @type {Map<PerformanceObserver, { types: Set<string>, waiting: any[], callback: Function }>} */
const observers = new Map();
let isDeliveryQueued = false;

function deliver() {
  isDeliveryQueued = false;
  for (const [observer, { waiting, callback }] of [...observers]) {
    const entries = waiting.splice(0);
    if (entries.length) callback.call(observer, listOf(() => entries), observer);
  }
}

function announce() {
  if (!traits.OBSERVERS_ARE_DEFERRED) return deliver();
  if (!isDeliveryQueued) setImmediate(deliver);
  isDeliveryQueued = true;
}

/** @param {any} entry */
function recorded(entry) {
  const interested = [...observers.values()].filter(({ types }) => types.has(entry.entryType));
  for (const { waiting } of interested) waiting.push(entry);
  if (interested.length) announce();
  return traits.OBSERVERS_ARE_DEFERRED ? entry : undefined;
}

class PerformanceObserver {
  #callback;

  /** @param {Function} callback */
  constructor(callback) {
    validateFunction(callback, 'callback');
    this.#callback = callback;
  }

  /** @param {{ entryTypes?: string[], type?: string, buffered?: boolean }} options */
  observe({ entryTypes, type, buffered }) {
    const old = observers.get(this);
    const types = new Set(entryTypes ?? [...(old?.types ?? []), String(type)]);
    for (const name of types) if (name !== 'mark' && name !== 'measure') unsupported(`Observing '${name}' entries`);
    if (buffered && !traits.OBSERVERS_ARE_DEFERRED) unsupported('A buffered PerformanceObserver');
    const waiting = [...(old?.waiting ?? []), ...(buffered ? methods.getEntriesByType(type) : [])];
    observers.set(this, { types, waiting, callback: this.#callback });
    if (waiting.length) announce();
  }

  disconnect() {
    observers.delete(this);
  }

  takeRecords() {
    return observers.get(this)?.waiting.splice(0) ?? [];
  }
}

/** @type {(name: string) => never} */
function lacksMark(name) {
  if (!traits.OBSERVERS_ARE_DEFERRED) unsupported('Measuring from a mark that is not set');
  throw new (require('../web/dom-exception').DOMException)(`The "${name}" performance mark has not been set`, 'SyntaxError');
}

const timeline = createTimeline({ now, recorded, lacksMark });
const methods = {
  ...timeline,
  /** @type {typeof timeline.mark} */
  mark: (name, options) => timeline.mark(name, traits.OBSERVERS_ARE_DEFERRED ? options : undefined),
};

module.exports = { PerformanceEntry, PerformanceMark, PerformanceMeasure, PerformanceObserver, methods };
