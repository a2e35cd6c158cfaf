// The graph of imported modules: one record for each URL, whatever kind of module it is.
const esm = require('native:esm');
const { isBuiltin, requireBuiltin } = require('native:modules');
const traits = require('native:traits');

/** @typedef {import('native:esm').Handle} Handle */
/** @typedef {import('native:esm').Attributes} Attributes */

// A main module that imports only built-in modules needs none of these.
const resolver = () => require('./resolve');
const commonjs = () => require('./commonjs');
const packages = () => require('./packages');

/** @type {Map<string, ModuleRecord>} */
const records = new Map();

/** @type {Map<string, Handle>} modules that were compiled to learn their kind */
const compiled = new Map();

/** @param {string} file */
const compile = (file) => esm.compile(require('../lib/fs/volume').textOf(file), file);

/** @param {string} file */
function parsesAsModule(file) {
  try {
    if (!compiled.has(file)) compiled.set(file, compile(file));
    return true;
  } catch {
    return false;
  }
}

class ModuleRecord {
  /** @type {Handle | undefined} */
  handle;
  /** @type {{ specifier: string, record: ModuleRecord }[] | undefined} known once the module has been opened */
  imports;
  /** @type {{ error: unknown } | undefined} why it cannot be opened or linked */
  failure;
  /** @type {Promise<void> | undefined} its read in the thread pool */
  reading;
  isMain = false;
  isLinked = false;

  /**
   * @param {string} url
   * @param {string} file
   * @param {'builtin' | 'json' | 'commonjs' | 'module'} kind
   */
  constructor(url, file, kind) {
    this.url = url;
    this.file = file;
    this.kind = kind;
    records.set(url, this);
  }

  get module() {
    return /** @type {Handle} */ (this.handle);
  }

  /**
   * Runs a step whose failure is final.
   * @param {() => void} step
   */
  attempt(step) {
    try {
      if (!this.failure) step();
    } catch (error) {
      this.failure = { error };
    }
    if (this.failure) throw this.failure.error;
  }

  /** Compiles it, and returns the records of what it imports. */
  open() {
    if (!this.imports) {
      this.attempt(() => {
        this.handle ??= this.kind === 'module' ? compileRecord(this) : synthesize(this);
        if (this.kind === 'module') describe(this);
        const requests = esm.requestsOf(this.module);
        this.imports = requests.map(([specifier, type]) => ({ specifier, record: find(specifier, this.file, type) }));
      });
    }
    return (this.imports ?? []).map(({ record }) => record);
  }

  /** Opens the whole graph, and returns it level by level. */
  levels() {
    /** @type {ModuleRecord[][]} */
    const levels = [];
    const seen = new Set().add(this);
    for (let level = [/** @type {ModuleRecord} */ (this)]; level.length > 0; ) {
      levels.push(level);
      const imported = level.map((record) => record.open());
      level = [];
      for (const list of imported) level.push(...list.filter((record) => !seen.has(record) && seen.add(record)));
    }
    return levels;
  }

  /** @returns {ModuleRecord[]} */
  graph() {
    return /** @type {ModuleRecord[]} */ ([]).concat(...this.levels());
  }

  link() {
    if (this.isLinked) return;
    const graph = this.graph();
    for (const { module, imports = [] } of graph) {
      imports.forEach(({ record }, index) => esm.bind(module, index, record.module));
    }
    this.attempt(() => {
      try {
        esm.link(this.module);
      } catch (error) {
        throw reword(/** @type {Error} */ (error), graph);
      }
    });
    for (const record of graph) record.isLinked = true;
  }
}

/** @param {ModuleRecord} record */
function compileRecord({ file }) {
  const handle = compiled.get(file) ?? compile(file);
  compiled.delete(file);
  return handle;
}

/**
 * Fills in import.meta.
 * @param {ModuleRecord} record
 */
function describe({ module, file, url, isMain }) {
  const meta = esm.metaOf(module);
  if (traits.META_HAS_PATHS) Object.assign(meta, { dirname: file.slice(0, file.lastIndexOf('/')), filename: file });
  if (traits.META_HAS_MAIN) meta.main = isMain;
  if (traits.META_RESOLVES) meta.resolve = (/** @type {unknown} */ name) => resolver().resolveImport(`${name}`, file);
  meta.url = url;
}

/**
 * A module whose default export is what require() gives, and whose other exports are members of that.
 * @param {ModuleRecord} record
 */
function synthesize({ kind, file }) {
  const isBuilt = kind === 'builtin';
  const load = () => (isBuilt ? requireBuiltin(file) : commonjs().loadFile(file));
  const whole = kind === 'commonjs' && traits.EXPORTS_ARE_A_NAMED_EXPORT ? ['default', 'module.exports'] : ['default'];
  const isScanned = kind === 'commonjs' && traits.COMMONJS_HAS_NAMED_EXPORTS;
  const found = isBuilt ? Object.keys(load()) : isScanned ? require('./exports').exportNames(file) : [];
  const members = found.filter((name) => !whole.includes(name));
  const produce = () => {
    const exports = load();
    const read = isBuilt ? esm.builtinExport : ownMember;
    return [...whole.map(() => exports), ...members.map((name) => read(exports, name))];
  };
  return esm.synthesize(file, { names: [...whole, ...members], produce });
}

/** @type {(exports: any, name: string) => unknown} */
function ownMember(exports, name) {
  try {
    return Object.prototype.hasOwnProperty.call(exports, name) ? exports[name] : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Gives the engine's error for a missing export the words of Node.
 * @type {(error: Error, graph: ModuleRecord[]) => Error}
 */
function reword(error, graph) {
  const [, name, file] = /^Could not find export '(.*)' in module '(.*)'$/.exec(error.message) ?? [];
  const request = graph.map(({ imports = [] }) => imports.find(({ record }) => record.file === file)).find(Boolean);
  if (!request) return error;
  const module = `The requested module '${request.specifier}'`;
  if (request.record.kind !== 'commonjs') {
    return new SyntaxError(`${module} does not provide an export named '${name}'`);
  }
  return new SyntaxError(
    `Named export '${name}' not found. ${module} is a CommonJS module, which may not support all module.exports as ` +
      'named exports.\nCommonJS modules can always be imported via the default export, for example using:\n\n' +
      `import pkg from '${request.specifier}';\nconst {${name}} = pkg;\n`,
  );
}

/** @type {(url: string, attributes: Attributes) => void} */
function checkJsonType(url, attributes) {
  if (attributes?.type === 'json') return;
  const [code, type] = traits.JSON_NEEDS_ATTRIBUTE
    ? ['ERR_IMPORT_ATTRIBUTE_MISSING', '"type: json"']
    : ['ERR_IMPORT_ASSERTION_TYPE_MISSING', 'type "json"'];
  throw packages().fault(TypeError, code, `Module "${url}" needs an import attribute of ${type}`);
}

/** @param {string} file */
function kindOf(file) {
  const extension = /(?:\.[^./]*)?$/.exec(file)?.[0] ?? '';
  if (extension === '.json' && traits.JSON_MODULES) return 'json';
  if (!['.js', '.mjs', '.cjs', ''].includes(extension)) {
    const message = `Unknown file extension "${extension}" for ${file}`;
    throw packages().fault(TypeError, 'ERR_UNKNOWN_FILE_EXTENSION', message);
  }
  const declared = packages().declaredKind(file);
  if (declared || !traits.REQUIRE_TAKES_ES_MODULES) return declared ?? 'commonjs';
  return commonjs().compileIfScript(file) ? 'commonjs' : 'module';
}

/** @param {string} url */
const findBuiltin = (url) => records.get(url) ?? new ModuleRecord(url, url, 'builtin');

/**
 * The record of what the file `from` means by `specifier`. Throws if there is no such module.
 * @type {(specifier: string, from: string, attributes?: Attributes) => ModuleRecord}
 */
function find(specifier, from, attributes) {
  if (isBuiltin(specifier, true)) return findBuiltin(`node:${specifier.replace(/^node:/, '')}`);
  const url = resolver().resolveImport(specifier, from);
  if (url.startsWith('node:')) return findBuiltin(url);
  const file = resolver().existingFile(url, from);
  const record = records.get(url) ?? new ModuleRecord(url, file, kindOf(file));
  if (record.kind === 'json') checkJsonType(url, attributes);
  return record;
}

/** @type {(url: string, file: string) => ModuleRecord} */
const moduleAt = (url, file) => records.get(url) ?? new ModuleRecord(url, file, 'module');

module.exports = { ModuleRecord, find, moduleAt, parsesAsModule };
