// The timers module.
const { setTimeout, clearTimeout, setImmediate, clearImmediate, setInterval, clearInterval } =
  require('native:modules').originals;

/** @type {(name: 'active' | 'unrefActive' | 'enroll' | 'unenroll') => Function} */
const deprecated = (name) => (/** @type {unknown[]} */ ...args) => require('./timers/enrolled').exposed[name](...args);

module.exports = {
  setTimeout,
  clearTimeout,
  setImmediate,
  clearImmediate,
  setInterval,
  clearInterval,
  _unrefActive: deprecated('unrefActive'),
  active: deprecated('active'),
  unenroll: deprecated('unenroll'),
  enroll: deprecated('enroll'),
};
Object.defineProperty(module.exports, 'promises', {
  get: () => require('./timers/promises'),
  enumerable: true,
  configurable: true,
});
