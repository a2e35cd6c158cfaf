// The util module. Most programs want only promisify, so the rest loads when it is first read.
const { promisify } = require('./util/promisify');

const PARTS = {
  '../../inspect/format': 'format formatWithOptions',
  '../../inspect/inspect': 'inspect',
  '../../web/encoding': 'TextDecoder TextEncoder',
  './events/waiting': 'aborted',
  './util/equal': 'isDeepStrictEqual',
  './util/functions': 'callbackify debug debuglog deprecate inherits',
  './util/old':
    '_extend isArray isBoolean isBuffer isDate isError isFunction isNull isNullOrUndefined isNumber isObject ' +
    'isPrimitive isRegExp isString isSymbol isUndefined',
};

/** @type {(name: string, value: unknown) => unknown} */
function settle(name, value) {
  Object.defineProperty(exports, name, { value, writable: true, enumerable: true, configurable: true });
  return value;
}

/** @type {(name: string, load: () => unknown) => void} */
function defineLazy(name, load) {
  Object.defineProperty(exports, name, {
    get: () => settle(name, load()),
    set(value) {
      settle(name, value);
    },
    enumerable: true,
    configurable: true,
  });
}

exports.promisify = promisify;
defineLazy('types', () => require('native:surface').apply(require('./util/types'), 'node:util.types'));
for (const [path, names] of Object.entries(PARTS)) {
  for (const name of names.split(' ')) defineLazy(name, () => require(path)[name]);
}
