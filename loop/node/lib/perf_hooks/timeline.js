// Marks, measures, and the observers that hear of them.
const { now, unsupported } = require('native:run');
const traits = require('native:traits');
const { setImmediate } = require('native:modules').originals;
const { validateFunction } = require('../validators');

class PerformanceEntry {
  #fields;

  /** @param {{ name: string, entryType: string, startTime: number, duration: number, detail: unknown }} fields */
  constructor(fields) {
    this.#fields = fields;
  }

  /** @returns {Record<string, any>} */
  toJSON() {
    return { ...this.#fields };
  }

  /**
   * @param {number} depth
   * @param {object} options
   */
  [Symbol.for('nodejs.util.inspect.custom')](depth, options) {
    return `${this.constructor.name} ${require('../../../inspect/inspect').inspect(this.#fields, options)}`;
  }

  static {
    for (const name of /** @type {const} */ (['name', 'entryType', 'startTime', 'duration', 'detail'])) {
      Object.defineProperty(this.prototype, name, {
        /** @this {PerformanceEntry} */
        get() {
          return this.#fields[name];
        },
      });
    }
  }
}

class PerformanceMark extends PerformanceEntry {}
class PerformanceMeasure extends PerformanceEntry {}

/** @type {any[]} */
let timeline = [];
/** @type {Map<string, number>} */
const marks = new Map();
/** @type {Map<PerformanceObserver, { types: Set<string>, waiting: any[], callback: Function }>} */
const observers = new Map();
let isDeliveryQueued = false;

/** @param {() => any[]} entries */
function listOf(entries) {
  const getEntries = () => [...entries()].sort((a, b) => a.startTime - b.startTime);
  return {
    getEntries,
    /** @param {unknown} type */
    getEntriesByType: (type) => getEntries().filter((entry) => entry.entryType === type),
    /** @type {(name: unknown, type?: unknown) => any[]} */
    getEntriesByName: (name, type) => getEntries().filter((entry) => entry.name === name && entry.entryType === (type ?? entry.entryType)),
  };
}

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
function record(entry) {
  timeline.push(entry);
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

/** @param {unknown} mark a name or a time */
function timeOf(mark) {
  const time = typeof mark === 'number' ? mark : marks.get(`${mark}`);
  if (time !== undefined) return time;
  if (!traits.OBSERVERS_ARE_DEFERRED) unsupported('Measuring from a mark that is not set');
  throw new (require('../web/dom-exception').DOMException)(`The "${mark}" performance mark has not been set`, 'SyntaxError');
}

/** @type {(type: string, name: unknown) => void} */
function clear(type, name) {
  timeline = timeline.filter((entry) => entry.entryType !== type || (name !== undefined && entry.name !== `${name}`));
}

const methods = {
  ...listOf(() => timeline),

  /** @type {(name: unknown, options?: { startTime?: number, detail?: unknown }) => unknown} */
  mark(name, options) {
    const { startTime = now(), detail = null } = (traits.OBSERVERS_ARE_DEFERRED && options) || {};
    marks.set(`${name}`, startTime);
    return record(new PerformanceMark({ name: `${name}`, entryType: 'mark', startTime, duration: 0, detail }));
  },

  /** @type {(name: unknown, from?: any, to?: unknown) => unknown} */
  measure(name, from, to) {
    const { start, end = to, duration, detail = null } = typeof from === 'object' && from ? from : { start: from };
    const given = start === undefined ? undefined : timeOf(start);
    const endTime = end !== undefined ? timeOf(end) : given !== undefined && duration !== undefined ? given + duration : now();
    const startTime = given ?? (duration === undefined ? 0 : endTime - duration);
    return record(new PerformanceMeasure({ name: `${name}`, entryType: 'measure', startTime, duration: endTime - startTime, detail }));
  },

  /** @param {unknown} name */
  clearMarks(name) {
    if (name === undefined) marks.clear();
    else marks.delete(`${name}`);
    clear('mark', name);
  },

  /** @param {unknown} name */
  clearMeasures: (name) => clear('measure', name),
};

module.exports = { PerformanceEntry, PerformanceMark, PerformanceMeasure, PerformanceObserver, methods };
