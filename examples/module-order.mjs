// An ES module: promises before nextTick
//
// In an ES module, promise callbacks come before nextTick callbacks: the reverse of CommonJS.
// Node evaluates a module from within a microtask, and that queue is drained before any other.
import process from 'node:process';

process.nextTick(() => console.log('nextTick'));
Promise.resolve().then(() => console.log('promise'));
console.log('module body');

// Models: node
// Output:
// module body
// promise
// nextTick
