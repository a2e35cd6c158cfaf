// require() of anything but a built-in module.
const native = require('native:modules');
const traits = require('native:traits');
const { absolute, textOf } = require('../lib/fs/volume');
const { declaredKind, fault, readJson } = require('./packages');
const { resolveRequire } = require('./resolve');

/** @typedef {import('native:modules').Module} Module */

const { cache } = native;

/** @type {Set<Module>} those in the cache that stand for an ES module */
const esModules = new Set();

/**
 * The files that led to a module, from itself to the main one.
 * @param {Module | null | undefined} module
 */
function requireStack(module) {
  const stack = new Set();
  for (; module && !stack.has(module); module = module.parent) stack.add(module);
  return [...stack].map(({ filename }) => filename);
}

/** @type {(request: string, parent: Module) => Error} */
function notFound(request, parent) {
  const message = `Cannot find module '${request}'`;
  const code = 'MODULE_NOT_FOUND';
  if (!traits.ERRORS_SHOW_REQUIRE_STACK) return Object.assign(new Error(message), { code });
  const stack = requireStack(parent);
  return Object.assign(new Error(`${message}\nRequire stack:\n- ${stack.join('\n- ')}`), { code, requireStack: stack });
}

/** @type {(parent: Module, request: string, options?: { paths?: string[] }) => string} */
function resolve(parent, request, options) {
  if (typeof request !== 'string') require('../lib/validators').validateString(request, 'request');
  if (native.isBuiltin(request, false)) return request;
  for (const from of options?.paths?.map((folder) => absolute(`${folder}/index`)) ?? [parent.filename]) {
    const file = resolveRequire(request, from);
    if (file) return file;
  }
  throw notFound(request, parent);
}

/**
 * The body of a CommonJS file, or undefined if the file is an ES module.
 * @param {string} file
 */
function compileIfScript(file) {
  const kind = declaredKind(file);
  if (kind === 'module') return undefined;
  const source = textOf(file);
  try {
    return native.compile(source, file);
  } catch (error) {
    const detects = kind === undefined && traits.REQUIRE_TAKES_ES_MODULES;
    if (detects && require('./graph').parsesAsModule(file)) return undefined;
    throw error;
  }
}

/** @type {(file: string, parent: Module) => unknown} */
function exportsOfEsModule(file, parent) {
  if (traits.REQUIRE_TAKES_ES_MODULES) return require('./import').requireModule(file, requireStack(parent));
  const message = traits.REQUIRE_ESM_SUGGESTS_IMPORT
    ? `require() of ES Module ${file} not supported.\nInstead change the require of ${file} to a dynamic import() ` +
      'which is available in all CommonJS modules.'
    : `Must use import to load ES Module: ${file}`;
  throw fault(Error, 'ERR_REQUIRE_ESM', message);
}

/** @type {(module: Module, parent?: Module) => void} */
function evaluate(module, parent) {
  const file = module.filename;
  if (file.endsWith('.node')) require('native:run').unsupported('a native addon');
  const body = file.endsWith('.json') ? undefined : compileIfScript(file);
  if (body) return native.run(body, module);
  if (!file.endsWith('.json')) esModules.add(module);
  module.exports = file.endsWith('.json') ? readJson(file) : exportsOfEsModule(file, parent ?? module);
  module.loaded = true;
}

/**
 * The exports of a file, which runs unless it is in the cache. An import has no `parent`.
 * @type {(file: string, parent?: Module) => any}
 */
function loadFile(file, parent) {
  const known = cache[file];
  // An ES module has no half-made exports to lend to a cycle.
  if (known && !known.loaded && parent && esModules.has(known)) return exportsOfEsModule(file, parent);
  const module = known ?? (cache[file] = native.newModule(file, parent));
  const siblings = parent?.children ?? [];
  if (!siblings.includes(module)) siblings.push(module);
  try {
    if (!known) evaluate(module, parent);
  } catch (error) {
    delete cache[file];
    siblings.splice(siblings.indexOf(module), 1);
    throw error;
  }
  return module.exports;
}

/** @type {(parent: Module, id: string) => unknown} */
function load(parent, id) {
  if (typeof id !== 'string') require('../lib/validators').validateString(id, 'id');
  if (id === '') throw require('../lib/validators').badValue('id', id, 'must be a non-empty string');
  if (id.startsWith('node:') && traits.UNKNOWN_BUILTIN_HAS_CODE) {
    throw require('../lib/errors').nodeError('ERR_UNKNOWN_BUILTIN_MODULE', id);
  }
  return loadFile(resolve(parent, id), parent);
}

module.exports = { compileIfScript, load, loadFile, resolve };
