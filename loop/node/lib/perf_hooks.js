// The perf_hooks module.
const { performance } = require('./perf_hooks/performance');

module.exports = { performance };
for (const name of /** @type {const} */ (['PerformanceEntry', 'PerformanceMark', 'PerformanceMeasure', 'PerformanceObserver'])) {
  Object.defineProperty(module.exports, name, {
    get: () => require('./perf_hooks/timeline')[name],
    enumerable: true,
    configurable: true,
  });
}
