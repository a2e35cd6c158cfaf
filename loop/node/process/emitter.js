// Makes `process` an EventEmitter.
const { process, reportWarning } = require('native:process');
const EventEmitter = require('../lib/events');

/** @param {Error & { code?: string }} warning */
function onWarning(warning) {
  if (!(warning instanceof Error)) return;
  if (warning.name === 'DeprecationWarning' && process.noDeprecation) return;
  reportWarning(warning.name, warning.message);
}

const prototype = Object.setPrototypeOf(Object.getPrototypeOf(process), EventEmitter.prototype);
const constructor = Object.assign(function process() {}, { prototype });
Object.defineProperty(prototype, 'constructor', { value: constructor, writable: true, configurable: true });
for (const [name, value] of Object.entries(new EventEmitter().on('warning', onWarning))) {
  Object.defineProperty(process, name, { value, writable: true, enumerable: true, configurable: true });
}
