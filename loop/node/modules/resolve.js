// From a specifier to a file, by the rules of require() and by those of import.
const { isBuiltin } = require('native:modules');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { absolute, ancestry, files, folders, parentOf } = require('../lib/fs/volume');
const { exportedFile, fault, importedTarget, packageIn, scopeOf } = require('./packages');

const EXTENSIONS = ['.js', '.json', '.node'];

/** @param {string} specifier */
const isPath = (specifier) => /^(\/|\.\.?(\/|$))/.test(specifier);

/** @param {string} path */
const withExtension = (path) => EXTENSIONS.map((extension) => path + extension).find((file) => files.has(file));

/** @param {string} path */
const asFile = (path) => (files.has(path) ? path : withExtension(path));

/** @param {string} folder */
const indexOf = (folder) => withExtension(absolute('index', folder));

/** @type {(folder: string, request: string) => string | undefined} */
function entryOf(folder, request) {
  const owner = packageIn(folder);
  if (typeof owner?.main !== 'string' || owner.main === '') return indexOf(folder);
  const main = absolute(owner.main, folder);
  const entry = asFile(main) ?? indexOf(main) ?? indexOf(folder);
  if (entry) return entry;
  const error = new Error(`Cannot find module '${main}'. Please verify that the package.json has a valid "main" entry`);
  throw Object.assign(error, { code: 'MODULE_NOT_FOUND', path: owner.file, requestPath: request });
}

/** @type {(request: string, folder: string) => string | undefined} */
function fileOrFolder(request, folder) {
  const path = absolute(request, folder);
  const namesFolder = /(^|\/)\.{0,2}$/.test(request);
  return (namesFolder ? undefined : asFile(path)) ?? entryOf(path, request);
}

/** @param {string} folder */
const packageFolders = (folder) =>
  ancestry(folder)
    .filter((around) => !around.endsWith('/node_modules'))
    .map((around) => absolute('node_modules', around));

/**
 * The package that a bare specifier names, as seen from a folder, and the path within it.
 * @type {(specifier: string, from: string) => { folder?: string, name: string, subpath: string }}
 */
function locate(specifier, from) {
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  const own = scopeOf(from);
  const candidates = packageFolders(from).map((store) => absolute(name, store));
  const folder = own?.name === name && own.exports != null ? own.folder : candidates.find((path) => folders.has(path));
  return { folder, name, subpath: `.${specifier.slice(name.length)}` };
}

/**
 * The file for require(), or undefined.
 * @type {(request: string, from: string) => string | undefined}
 */
function resolveRequire(request, from) {
  const folder = parentOf(from);
  if (isPath(request)) return fileOrFolder(request, folder);
  if (request.startsWith('#') && !traits.PACKAGE_MAPS_ARE_EARLY && scopeOf(folder)?.imports) {
    return resolveRequire(importedTarget(request, from, false), from);
  }
  const place = locate(request, folder);
  const owner = place.folder === undefined ? undefined : packageIn(place.folder);
  if (owner?.exports != null) return [exportedFile(owner, place.subpath)].find((file) => files.has(file));
  for (const store of packageFolders(folder)) {
    const file = fileOrFolder(request, store);
    if (file) return file;
  }
  return undefined;
}

/** @type {(specifier: string, from: string) => string} */
function importedFromPackage(specifier, from) {
  const { folder, name, subpath } = locate(specifier, parentOf(from));
  if (folder === undefined) throw notFound('package', name, from);
  const owner = packageIn(folder);
  if (owner?.exports != null) return exportedFile(owner, subpath, from);
  const file = subpath === '.' ? entryOf(folder, specifier) : absolute(subpath, folder);
  if (file === undefined) throw notFound('package', `${folder}/index.js`, from);
  return file;
}

/** @type {(kind: string, name: string, from: string) => Error} */
const notFound = (kind, name, from) =>
  fault(Error, 'ERR_MODULE_NOT_FOUND', `Cannot find ${kind} '${name}' imported from ${from}`);

/** @param {string} url */
const unknownBuiltin = (url) =>
  traits.IMPORT_KNOWS_NODE_SCHEME
    ? require('../lib/errors').nodeError('ERR_UNKNOWN_BUILTIN_MODULE', url)
    : fault(Error, 'ERR_UNSUPPORTED_ESM_URL_SCHEME', 'Only file and data URLs are supported by the default ESM loader');

/** @param {string} path */
const urlOf = (path) => `file://${encodeURI(path).replace(/[?#]/g, encodeURIComponent)}`;

/** @param {string} url */
const pathOf = (url) => decodeURIComponent(url.replace(/^file:(\/\/[^/]*)?|[?#].*/gs, ''));

/**
 * The URL for import, whether or not a file is there.
 * @type {(specifier: string, from: string) => string}
 */
function resolveImport(specifier, from) {
  if (isBuiltin(specifier, true)) return `node:${specifier.replace(/^node:/, '')}`;
  if (specifier.startsWith('node:')) throw unknownBuiltin(specifier);
  if (specifier.startsWith('#') && !traits.PACKAGE_MAPS_ARE_EARLY)
    return resolveImport(importedTarget(specifier, from, true), from);
  if (isPath(specifier) || specifier.startsWith('file:')) {
    return urlOf(absolute(pathOf(specifier), parentOf(from))) + (/[?#].*/s.exec(specifier)?.[0] ?? '');
  }
  const scheme = /^[a-z][a-z\d+.-]*:/i.exec(specifier);
  return scheme ? unsupported(`import of a ${scheme[0]} URL`) : urlOf(importedFromPackage(specifier, from));
}

/**
 * The file behind a URL. Throws if there is none.
 * @type {(url: string, from: string) => string}
 */
function existingFile(url, from) {
  const path = pathOf(url);
  if (files.has(path)) return path;
  if (!folders.has(path) || !traits.FOLDER_IMPORT_HAS_CODE) throw notFound('module', path, from);
  const message = `Directory import '${path}' is not supported resolving ES modules imported from ${from}`;
  throw fault(Error, 'ERR_UNSUPPORTED_DIR_IMPORT', message);
}

module.exports = { existingFile, pathOf, resolveImport, resolveRequire, urlOf };
