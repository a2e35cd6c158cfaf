// Marks and measures.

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

  static {
    for (const name of /** @type {const} */ (['name', 'entryType', 'startTime', 'duration', 'detail'])) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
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

/** @param {(name?: unknown) => Iterable<any>} entries all, or at least those of that name */
function listOf(entries) {
  /** @type {(test: (entry: any) => boolean, name?: unknown) => any[]} */
  const select = (test, name) => [...entries(name)].filter(test).sort((a, b) => a.startTime - b.startTime);
  return {
    getEntries: () => select(() => true),
    /** @param {unknown} type */
    getEntriesByType: (type) => select((entry) => entry.entryType === type),
    /** @type {(name: unknown, type?: unknown) => any[]} */
    getEntriesByName: (name, type) => select((entry) => entry.name === name && entry.entryType === (type ?? entry.entryType), name),
  };
}

/**
 * @typedef {object} TimelineHost
 * @property {() => number} now
 * @property {(entry: any) => unknown} recorded sees each new entry, and gives the method's result
 * @property {(name: string) => never} lacksMark
 */

/**
 * The methods of `performance` that keep and find entries.
 * @param {TimelineHost} host
 */
function createTimeline({ now, recorded, lacksMark }) {
  /** @type {Set<any>} */
  const timeline = new Set();
  /** @type {Map<unknown, Set<any>>} */
  const byName = new Map();
  /** @param {unknown} [name] */
  const entriesOf = (name) => (name === undefined ? timeline : (byName.get(name) ?? []));
  /** @type {Map<string, number>} */
  const marks = new Map();

  /** @param {unknown} mark a name or a time */
  const timeOf = (mark) => (typeof mark === 'number' ? mark : (marks.get(`${mark}`) ?? lacksMark(`${mark}`)));

  /** @param {any} entry */
  function record(entry) {
    timeline.add(entry);
    byName.set(entry.name, (byName.get(entry.name) ?? new Set()).add(entry));
    return recorded(entry);
  }

  /** @type {(type: string, name: unknown) => void} */
  function clear(type, name) {
    for (const entry of entriesOf(name === undefined ? name : `${name}`)) {
      if (entry.entryType !== type) continue;
      timeline.delete(entry);
      const namesakes = byName.get(entry.name);
      namesakes?.delete(entry);
      if (!namesakes?.size) byName.delete(entry.name);
    }
  }

  return {
    ...listOf(entriesOf),

    /** @type {(name: unknown, options?: { startTime?: number, detail?: unknown }) => unknown} */
    mark(name, options) {
      const { startTime = now(), detail = null } = options || {};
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
}

module.exports = { PerformanceEntry, PerformanceMark, PerformanceMeasure, createTimeline, listOf };
