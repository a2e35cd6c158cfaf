// Makes `process` an EventEmitter.
const { process, hasMissedResolve, reportWarning } = require('native:process');
const EventEmitter = require('../lib/events');

/** @param {unknown} warning */
function onWarning(warning) {
  if (!(warning instanceof Error)) return;
  if (warning.name === 'DeprecationWarning' && process.noDeprecation) return;
  if (!require('./overheard').printIfOverheard(warning)) reportWarning(warning.name, warning.message);
}

/**
 * Only process.kill brings a signal, so a listener for one has nothing to start or stop.
 * @param {unknown} event
 */
function startListeningIfSignal(event) {
  if (event === 'multipleResolves' && hasMissedResolve()) {
    require('native:run').unsupported("a 'multipleResolves' listener that is added after the second resolve");
  }
  if (event !== 'SIGKILL' && event !== 'SIGSTOP') return;
  const syscall = 'uv_signal_start';
  throw Object.assign(new Error(`${syscall} EINVAL`), { errno: -22, code: 'EINVAL', syscall });
}

/** @type {any} */
const emitter = new EventEmitter();
Object.assign(emitter._events, { newListener: startListeningIfSignal, removeListener() {}, warning: onWarning });
emitter._eventsCount = 3;

const prototype = Object.setPrototypeOf(Object.getPrototypeOf(process), EventEmitter.prototype);
const constructor = Object.assign(function process() {}, { prototype });
Object.defineProperty(prototype, 'constructor', { value: constructor, writable: true, configurable: true });
for (const [name, value] of Object.entries(emitter)) {
  Object.defineProperty(process, name, { value, writable: true, enumerable: true, configurable: true });
}

/**
 * Returns whether the event will be emitted.
 * @type {(isReject: boolean, promise: unknown, value: unknown) => boolean}
 */
exports.offerLateResolve = (isReject, promise, value) => {
  if (!process._events?.multipleResolves) return false;
  require('./rejections').emitLateResolve(isReject ? 'reject' : 'resolve', promise, value);
  return true;
};
