// The fs module. Each operation is written once, as a plan (fs/jobs.js); its forms are derived from fs/table.js.
const traits = require('native:traits');
const { OPERATIONS, planOf } = require('./fs/table');

const PROMISIFY = Symbol.for('nodejs.util.promisify.custom');
const jobs = () => require('./fs/jobs');

/** @type {Record<string, any>} */
const fs = {};

/** @type {(name: string, args: any[], form?: import('./fs/table').Form) => void} */
function callBack(name, args, form = 'callback') {
  while (args.length > 1 && args[args.length - 1] === undefined) args.pop();
  if (name === 'close' && args.length < 2 && !traits.CLOSE_NEEDS_CALLBACK) args[1] = rethrow;
  const last = args[args.length - 1];
  const isMissing = typeof last !== 'function';
  if (isMissing) require('./validators').validateCallback(args.length > OPERATIONS[name][1] ? last : undefined, 'cb');
  const plan = planOf(name, form, args.slice(0, -1));
  plan.callback = last;
  jobs().start(plan, (/** @type {unknown} */ error, /** @type {unknown} */ value) => {
    if (plan.echo !== undefined) last(error, value ?? 0, plan.echo);
    else if (error) last(error);
    else if (value === undefined) last(null);
    else last(null, value);
  });
}

/** @param {unknown} error */
function rethrow(error) {
  if (error) throw error;
}

for (const name in OPERATIONS) {
  const sync = `${name}Sync`;
  Object.assign(fs, {
    [name]: (/** @type {any[]} */ ...args) => callBack(name, args),
    [sync]: (/** @type {any[]} */ ...args) => jobs().runNow(planOf(name, 'sync', args)),
  });
}

/** @type {(path: unknown, callback: (exists: boolean) => void) => void} */
fs.exists = function exists(path, callback) {
  require('./validators').validateCallback(callback, 'cb');
  try {
    callBack('access', [path, (/** @type {unknown} */ error) => callback(!error)]);
  } catch {
    callback(false);
  }
};

/** @param {unknown} path */
fs.existsSync = function existsSync(path) {
  try {
    jobs().runNow(planOf('access', 'sync', [path]));
    return true;
  } catch {
    return false;
  }
};

/** @type {(name: string, promised: (...args: any[]) => Promise<unknown>) => void} */
const promisifyAs = (name, promised) => {
  Object.defineProperty(promised, 'name', { value: name === 'exists' && traits.PROMISED_EXISTS_IS_VALUE ? 'value' : name });
  Object.defineProperty(fs[name], PROMISIFY, { value: promised });
}

/** @type {(name: string, count: string, echo: string) => void} */
function promisifyTransfer(name, count, echo) {
  promisifyAs(name, (...args) => {
    return new Promise((resolve, reject) => {
      /** @type {(error: unknown, size: number, data: unknown) => void} */
      const settle = (error, size, data) => (error ? reject(error) : resolve({ [count]: size, [echo]: data }));
      callBack(name, [...args, settle]);
    });
  });
}

promisifyAs('exists', (path) => new Promise((resolve) => fs.exists(path, resolve)));
promisifyTransfer('read', 'bytesRead', 'buffer');
promisifyTransfer('write', 'bytesWritten', 'buffer');
promisifyTransfer('writev', 'bytesWritten', 'buffers');

fs.realpath.native = (/** @type {any[]} */ ...args) => callBack('realpath', args, 'promise');
fs.realpathSync.native = (/** @type {any[]} */ ...args) => jobs().runNow(planOf('realpath', 'promise', args));

/** @type {(path: unknown, options: unknown) => unknown} */
fs.createReadStream = (path, options) => new fs.ReadStream(path, options);
/** @type {(path: unknown, options: unknown) => unknown} */
fs.createWriteStream = (path, options) => new fs.WriteStream(path, options);

/** @type {(name: string, load: () => object) => void} */
function defineLazy(name, load) {
  const settle = (/** @type {unknown} */ value) => Object.defineProperty(fs, name, { value, writable: true })[name];
  const get = () => settle(require('native:surface').apply(load(), `node:fs.${name}`));
  Object.defineProperty(fs, name, { get, set: settle, enumerable: true, configurable: true });
}

defineLazy('promises', () => require('./fs/promises'));
defineLazy('constants', () => require('./fs/constants'));
defineLazy('Stats', () => require('./fs/stats').Stats);
defineLazy('Dirent', () => require('./fs/stats').Dirent);
defineLazy('ReadStream', () => require('./fs/streams').ReadStream);
defineLazy('WriteStream', () => require('./fs/streams').WriteStream);

module.exports = Object.assign(fs, { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 });
