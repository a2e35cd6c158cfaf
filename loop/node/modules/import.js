// When ES modules load and run: the main one, import(), and require() of one. Node's loader is a chain of promises
// that differs by version, so its cost is spent here as a number of hops, each one microtask.
const esm = require('native:esm');
const traits = require('native:traits');
const { find, moduleAt } = require('./graph');

/** @typedef {import('./graph').ModuleRecord} ModuleRecord */

/** Open, stat, read and close. */
const READ_TRIPS = 4;

/** What the engine adds between our promise for import() and the program's reactions. */
const ENGINE_HOPS = 2;

/** @type {Promise<void> | undefined} */
let scannerReady;
let scannerIsReady = false;

/** @type {(count: number) => Promise<void>} */
const trips = (count) => new Promise((resolve) => require('native:pool').submit(count, resolve));

/**
 * The wait that comes before a module can be opened, if there is one.
 * @param {ModuleRecord} record
 */
function readingOf(record) {
  if (!traits.MODULES_READ_IN_POOL || record.imports || record.kind === 'builtin') return undefined;
  if (record.kind !== 'commonjs') return (record.reading ??= trips(READ_TRIPS));
  if (!traits.EXPORT_SCANNER_STARTS_LATE || scannerIsReady) return undefined;
  return (scannerReady ??= trips(1).then(() => void (scannerIsReady = true)));
}

/**
 * Reads the modules of a graph side by side, each as soon as its importer is known.
 * @type {(root: ModuleRecord) => Promise<void>}
 */
function readGraph(root) {
  const seen = new Set();
  let unread = 0;
  return new Promise((resolve, reject) => {
    /** @param {ModuleRecord} record */
    async function visit(record) {
      if (seen.has(record)) return;
      seen.add(record);
      unread++;
      try {
        await readingOf(record);
        record.open().forEach(visit);
        if (--unread === 0) resolve();
      } catch (error) {
        reject(error);
      }
    }
    visit(root);
  });
}

/**
 * The hops before a module runs that needs no turn of the loop.
 * @param {ModuleRecord} record
 */
function hopsToLoad(record) {
  if (record.isLinked) return traits.IMPORT_HOPS_TO_FIND;
  const depth = record.levels().filter((level, i, all) => i === 0 || all[i - 1].some((r) => !r.isLinked)).length - 1;
  const imports = depth > 0 ? traits.IMPORT_HOPS_FOR_IMPORTS + depth * traits.IMPORT_HOPS_PER_LEVEL : 0;
  return traits.IMPORT_HOPS_TO_LOAD + imports;
}

/** @type {(specifier: string, from: string, attributes: import('native:esm').Attributes) => Promise<unknown>} */
async function importModule(specifier, from, attributes) {
  let hops = traits.IMPORT_HOPS_TO_FAIL - ENGINE_HOPS;
  try {
    const record = find(specifier, from, attributes);
    const mayTakeTurns = traits.MODULES_READ_IN_POOL && !record.isLinked;
    if (mayTakeTurns && (record.kind === 'module' || readingOf(record))) await readGraph(record);
    else for (let left = hopsToLoad(record); left > 0; left--) await undefined;
    record.link();
    hops = traits.IMPORT_HOPS_TO_SETTLE - ENGINE_HOPS - 1;
    await esm.evaluate(record.module);
    return esm.namespaceOf(record.module);
  } finally {
    while (hops-- > 0) await undefined;
  }
}

/** @type {typeof importModule} */
function importDynamically(specifier, from, attributes) {
  if (!traits.ES_MODULES) throw new Error('Not supported');
  // Code from eval() has no file of its own.
  return importModule(specifier, from.startsWith('/') ? from : require('native:modules').mainFile, attributes);
}

/** @type {(handle: import('native:esm').Handle, file: string) => Promise<void>} */
async function runMain(handle, file) {
  const record = Object.assign(moduleAt(`file://${file}`, file), { handle, isMain: true });
  try {
    await (traits.MODULES_READ_IN_POOL ? readGraph(record) : undefined);
    record.link();
    await esm.evaluate(handle);
    esm.settleMain();
  } catch (error) {
    for (let left = traits.MAIN_HOPS_TO_FAIL - 1; left > 0; left--) await undefined;
    esm.settleMain(error);
  }
}

/** @type {(graph: ModuleRecord[], stack: string[]) => void} */
function checkRequirable(graph, stack) {
  const { fault } = require('./packages');
  const [{ file }] = graph;
  if (graph.some(({ module }) => esm.isRunning(module))) {
    const message = `Cannot require() ES Module ${file} in a cycle. (from ${stack[0]})`;
    throw fault(Error, 'ERR_REQUIRE_CYCLE_MODULE', message);
  }
  if (!graph.some(({ module }) => esm.awaits(module))) return;
  const where = traits.ASYNC_REQUIRE_SHOWS_STACK
    ? `Required module: ${file}\nRequire stack:\n- ${stack.join('\n- ')}`
    : `  From ${stack[0]} \n  Requiring ${file} `;
  const message =
    'require() cannot be used on an ESM graph with top-level await. Use import() instead. To see where the ' +
    `top-level await comes from, use --experimental-print-required-tla.\n${where}`;
  throw fault(Error, 'ERR_REQUIRE_ASYNC_MODULE', message);
}

/**
 * The same namespace with `__esModule` added, by which transpiled code knows a default export.
 * @param {import('native:esm').Handle} module
 */
function markAsEsModule(module) {
  const source = 'export * from "m"; export { default } from "m"; export const __esModule = true';
  const marked = esm.compile(source, 'require');
  esm.bind(marked, 0, module);
  esm.evaluateNow(marked);
  return esm.namespaceOf(marked);
}

/**
 * What require() gives for an ES module. `stack` holds the files that led to it.
 * @type {(file: string, stack: string[]) => unknown}
 */
function requireModule(file, stack) {
  const record = moduleAt(require('./resolve').urlOf(file), file);
  checkRequirable(record.graph(), stack);
  record.link();
  esm.evaluateNow(record.module);
  const namespace = esm.namespaceOf(record.module);
  if ('module.exports' in namespace) return namespace['module.exports'];
  return 'default' in namespace && !('__esModule' in namespace) ? markAsEsModule(record.module) : namespace;
}

module.exports = { importDynamically, requireModule, runMain };
