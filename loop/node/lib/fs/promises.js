// The fs/promises module. A delivery has a drain to itself, so only the microtasks of a call that never reaches the
// pool can be counted.
const traits = require('native:traits');
const { optionsOf, placeOf } = require('./arguments');
const { start } = require('./jobs');
const { planOf } = require('./table');

const PLAIN = 'access copyFile lstat mkdir mkdtemp readdir realpath rename rm rmdir stat unlink';

/** @type {(plan: import('./jobs').Plan) => Promise<any>} */
const carryOut = (plan) =>
  new Promise((resolve, reject) => start(plan, (error, value) => (error ? reject(error) : resolve(value))));

/** @type {Record<string, any>} */
const promises = {
  /** @param {unknown[]} args */
  async open(...args) {
    const fd = await carryOut(planOf('open', 'promise', args));
    return require('./handle').handleFor(fd, carryOut);
  },
  /** @type {(path: unknown, data: unknown, options: any) => Promise<void>} */
  async appendFile(path, data, options) {
    const given = optionsOf(options, 'appendFile');
    return writeFile(path, data, { ...given, flag: given.flag || 'a' });
  },
};

for (const name of PLAIN.split(' ')) {
  Object.assign(promises, { [name]: async (/** @type {unknown[]} */ ...args) => carryOut(planOf(name, 'promise', args)) });
}

/**
 * An operation that awaits the opening of its file, and so reports a bad path that much later.
 * @type {(name: string, awaitsOpen: boolean) => (...args: any[]) => Promise<any>}
 */
function opening(name, awaitsOpen) {
  return {
    async [name](/** @type {any} */ path, /** @type {unknown[]} */ ...args) {
      if (typeof path?.fd === 'number' && name !== 'truncate') return path[name](...args);
      try {
        placeOf(path);
      } catch (error) {
        if (awaitsOpen) await Promise.reject(error);
        throw error;
      }
      const plan = planOf(name, 'promise', [path, ...args]);
      const abort = plan.abortedAt?.(0);
      if (abort) throw abort;
      return carryOut(plan);
    },
  }[name];
}

const writeFile = opening('writeFile', !traits.WHOLE_FILE_TAKES_ONE_TRIP);

module.exports = Object.assign(promises, {
  readFile: opening('readFile', !traits.WHOLE_FILE_TAKES_ONE_TRIP),
  truncate: opening('truncate', true),
  writeFile,
});
Object.defineProperty(promises, 'constants', {
  get: () => require('../fs').constants,
  enumerable: true,
  configurable: true,
});
