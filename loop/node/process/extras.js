// The small members of `process` that few programs use.
const traits = require('native:traits');
const { isBuiltin, requireBuiltin } = require('native:modules');
const { activity } = require('native:process');
const { unsupported } = require('native:run');
const { validateBoolean, validateString } = require('../lib/validators');

let hasWarnedOfAssert = false;

/** @type {(value: unknown, message?: string) => void} */
exports.assert = (value, message) => {
  const warning = 'process.assert() is deprecated. Please use the `assert` module instead.';
  if (!hasWarnedOfAssert) require('./warnings').deprecate(warning, 'DEP0100');
  hasWarnedOfAssert = true;
  if (!value) throw require('../lib/errors').codedError(Error, 'ERR_ASSERTION', message || 'assertion error');
};

/** @param {string} id */
exports.getBuiltinModule = function getBuiltinModule(id) {
  validateString(id, 'id');
  return isBuiltin(id, false) ? requireBuiltin(id) : undefined;
};

exports.getActiveResourcesInfo = function getActiveResourcesInfo() {
  const { timeouts, immediates, jobs, handles, hasUsedStreams } = activity();
  if (jobs + handles > 0) unsupported('process.getActiveResourcesInfo with I/O under way');
  // The standard streams are listed once they are used, as whatever they are connected to.
  if (hasUsedStreams) unsupported('process.getActiveResourcesInfo after output');
  return [...Array(timeouts).fill('Timeout'), ...Array(immediates).fill('Immediate')];
};

/** @param {unknown} enabled */
exports.setSourceMapsEnabled = function setSourceMapsEnabled(enabled) {
  validateBoolean(enabled, traits.SOURCE_MAPS_FLAG_IS_NAMED ? 'enabled' : 'val');
  if (enabled) unsupported('process.setSourceMapsEnabled(true)');
};

/** @type {(name: string) => (target: any) => void} */
const callerOf = (name) => (target) => {
  const method = target?.[Symbol.for(`nodejs.${name}`)] || target?.[name];
  if (typeof method === 'function') Reflect.apply(method, target, []);
};

exports.ref = callerOf('ref');
exports.unref = callerOf('unref');
