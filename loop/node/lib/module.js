// The module module.
const native = require('native:modules');

function Module() {
  require('native:run').unsupported('new Module()');
}

Module.prototype = Object.defineProperty(native.modulePrototype, 'constructor', {
  value: Module,
  writable: true,
  configurable: true,
});

/** @param {unknown} origin a file's absolute path or URL */
function createRequire(origin) {
  const name = String(origin);
  const path = name.startsWith('file:') ? require('../modules/resolve').pathOf(name) : name;
  if (!path.startsWith('/')) {
    const reason = 'must be a file URL object, file URL string, or absolute path string';
    throw require('./validators').badValue('filename', origin, reason);
  }
  return native.newRequire(native.newModule(path.endsWith('/') ? `${path}noop.js` : path, undefined));
}

module.exports = Object.assign(Module, {
  _cache: native.cache,
  builtinModules: native.listBuiltins(),
  isBuiltin: (/** @type {unknown} */ name) => native.isBuiltin(name, false),
  createRequire,
  Module,
});
