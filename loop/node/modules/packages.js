// package.json: the kind of a file, and the maps `exports` and `imports`.
const traits = require('native:traits');
const { absolute, ancestry, files, parentOf, textOf } = require('../lib/fs/volume');

/** @typedef {{ folder: string, file: string, [field: string]: any }} Package a package.json and its place */

/** @type {(Base: ErrorConstructor, code: string, message: string) => Error} */
const fault = (Base, code, message) => require('../lib/errors').codedError(Base, code, message);

/** @param {string} file */
function readJson(file) {
  try {
    return JSON.parse(textOf(file));
  } catch (error) {
    /** @type {Error} */ (error).message = `${file}: ${/** @type {Error} */ (error).message}`;
    throw error;
  }
}

/** @type {(folder: string) => Package | undefined} */
function packageIn(folder) {
  const file = absolute('package.json', folder);
  if (!files.has(file)) return undefined;
  const fields = readJson(file);
  return traits.ES_MODULES ? { ...fields, folder, file } : { main: fields?.main, folder, file };
}

/**
 * The package that a folder belongs to.
 * @param {string} start
 */
function scopeOf(start) {
  if (!traits.ES_MODULES) return undefined;
  for (const folder of ancestry(start)) {
    if (folder.endsWith('/node_modules')) break;
    const found = packageIn(folder);
    if (found) return found;
  }
  return undefined;
}

/**
 * 'module', 'commonjs', or undefined where only the syntax can tell.
 * @param {string} file
 */
function declaredKind(file) {
  if (!traits.ES_MODULES || file.endsWith('.cjs')) return 'commonjs';
  if (file.endsWith('.mjs')) return 'module';
  const type = scopeOf(parentOf(file))?.type;
  return type === 'module' || type === 'commonjs' ? type : undefined;
}

/** @param {string} file */
const isInModulePackage = (file) => declaredKind(file) === 'module';

/**
 * Follows conditions and fallbacks. Null shuts the path off, and undefined means that nothing applies.
 * @type {(target: any, isImport: boolean) => string | null | undefined}
 */
function choose(target, isImport) {
  if (target === null && !traits.PACKAGE_MAPS_ARE_EARLY) return null;
  if (target === null || typeof target !== 'object') return String(target);
  const conditions = ['node', 'node-addons', 'default', isImport ? 'import' : 'require'];
  if (traits.REQUIRE_TAKES_ES_MODULES) conditions.push('module-sync');
  for (const [key, option] of Object.entries(target)) {
    const chosen = Array.isArray(target) || conditions.includes(key) ? choose(option, isImport) : undefined;
    if (chosen !== undefined) return chosen;
  }
  return undefined;
}

/** @param {string} key */
const isFolderKey = (key) => traits.PACKAGE_MAPS_TAKE_FOLDERS && key.endsWith('/');

/**
 * What stands before and after the free part of a map's key, if it has one.
 * @param {string} key
 */
function endsOf(key) {
  if (isFolderKey(key)) return [key, ''];
  return traits.PACKAGE_MAPS_ARE_EARLY ? [key] : key.split('*');
}

/**
 * The target of `request` in a map whose keys may hold one star, or stand for a folder.
 * @type {(map: Record<string, unknown>, request: string, isImport: boolean) => string | null | undefined}
 */
function lookUp(map, request, isImport) {
  if (Object.keys(map).includes(request)) return choose(map[request], isImport);
  const [best] = Object.keys(map)
    .map((key) => ({ key, ends: endsOf(key) }))
    .filter(({ ends }) => ends.length === 2 && request.length > ends[0].length + ends[1].length)
    .filter(({ ends: [head, tail] }) => request.startsWith(head) && request.endsWith(tail))
    .sort((a, b) => b.ends[0].length - a.ends[0].length || b.key.length - a.key.length);
  const target = best && choose(map[best.key], isImport);
  if (!target) return target;
  const middle = request.slice(best.ends[0].length, request.length - best.ends[1].length);
  return isFolderKey(best.key) ? target + middle : target.split('*').join(middle);
}

/** @param {string} [importer] */
const importedFrom = (importer) => (importer ? ` imported from ${importer}` : '');

/**
 * The file that a package with `exports` offers as `subpath`: '.' or './x'. `importer` is absent for require().
 * @type {(owner: Package, subpath: string, importer?: string) => string}
 */
function exportedFile(owner, subpath, importer) {
  const { exports, file } = owner;
  const isMap = typeof exports === 'object' && Object.keys(exports)[0]?.startsWith('.');
  const target = lookUp(isMap ? exports : { '.': exports }, subpath, importer !== undefined);
  if (target?.startsWith('./')) return absolute(target, owner.folder);
  const place = file + importedFrom(importer);
  if (target != null) {
    const role = subpath === '.' ? `main target "${target}" defined` : `target "${target}" defined for '${subpath}'`;
    const message = `Invalid "exports" ${role} in the package config ${place}; targets must start with "./"`;
    throw fault(Error, 'ERR_INVALID_PACKAGE_TARGET', message);
  }
  const what =
    subpath === '.' ? 'No "exports" main defined' : `Package subpath '${subpath}' is not defined by "exports"`;
  throw fault(Error, 'ERR_PACKAGE_PATH_NOT_EXPORTED', `${what} in ${place}`);
}

/**
 * What a specifier like '#x' stands for: an absolute path, or another specifier.
 * @type {(specifier: string, from: string, isImport: boolean) => string}
 */
function importedTarget(specifier, from, isImport) {
  const owner = scopeOf(parentOf(from));
  const target = owner?.imports && lookUp(owner.imports, specifier, isImport);
  if (owner && target?.startsWith('./')) return absolute(target, owner.folder);
  if (target && !target.startsWith('#')) return target;
  const where = (owner ? ` in package ${owner.file}` : '') + importedFrom(from);
  const message = `Package import specifier "${specifier}" is not defined${where}`;
  throw fault(TypeError, 'ERR_PACKAGE_IMPORT_NOT_DEFINED', message);
}

module.exports = { declaredKind, exportedFile, fault, importedTarget, isInModulePackage, packageIn, readJson, scopeOf };
