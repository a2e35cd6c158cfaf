// The `performance` object. Marks and measures load when they are first used.
const { epochMs, now } = require('native:run');

class Performance {
  now() {
    return now();
  }

  get timeOrigin() {
    return epochMs();
  }
}

const TIMELINE = ['mark', 'measure', 'clearMarks', 'clearMeasures', 'getEntries', 'getEntriesByName', 'getEntriesByType'];
for (const name of TIMELINE) {
  const value = (/** @type {unknown[]} */ ...args) => /** @type {any} */ (require('./timeline').methods)[name](...args);
  Object.defineProperty(Performance.prototype, name, { value, writable: true, configurable: true });
}

exports.performance = new Performance();
