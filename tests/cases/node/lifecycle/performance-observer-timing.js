// about: an observer hears of marks at once before Node 16, and from an immediate since
// hosts: node
// order: fixed
const { performance, PerformanceObserver } = require('perf_hooks');
new PerformanceObserver((list) => console.log('heard', list.getEntries().map((e) => e.name).sort().join())).observe({ entryTypes: ['mark', 'measure'] });
setImmediate(() => console.log('immediate before'));
performance.mark('a');
performance.mark('b');
performance.measure('m', 'a', 'b');
setImmediate(() => console.log('immediate after'));
console.log(process.constructor.name, process instanceof require('events'));
