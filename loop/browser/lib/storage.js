// localStorage and sessionStorage. They start empty, and no other page shares them.
const { unsupported } = require('native:run');
const { publish } = require('../../web/values');
const { hiddenState, illegalConstructor, requireArguments } = require('./idl');

/** In UTF-16 units. Browsers count their 5 MB in different ways, but none is full below this. */
const SURE_QUOTA = 1_700_000;

/** @typedef {{ items: Map<string, string>, size: number }} Area */

const areas = hiddenState();

/** @type {(area: Area, key: string) => void} */
function remove(area, key) {
  const old = area.items.get(key);
  if (old !== undefined) area.size -= key.length + old.length;
  area.items.delete(key);
}

/** @type {(area: Area, key: string, value: string) => void} */
function store(area, key, value) {
  remove(area, key);
  area.items.set(key, value);
  area.size += key.length + value.length;
  if (area.size > SURE_QUOTA) unsupported('Storage near its quota');
}

/**
 * Browsers list the keys in the order of their hash tables.
 * @param {Area} area
 */
const keysOf = ({ items }) => (items.size > 1 ? unsupported('Listing the keys of a Storage') : [...items.keys()]);

class Storage {
  constructor() {
    throw illegalConstructor('Storage');
  }

  get length() {
    return areas.of(this).items.size;
  }

  /** @param {any} index */
  key(index) {
    requireArguments('Storage.key', arguments.length);
    return index >>> 0 < areas.of(this).items.size ? keysOf(areas.of(this))[0] : null;
  }

  /** @param {unknown} key */
  getItem(key) {
    requireArguments('Storage.getItem', arguments.length);
    return areas.of(this).items.get(`${key}`) ?? null;
  }

  /** @type {(key: unknown, value: unknown) => void} */
  setItem(key, value) {
    requireArguments('Storage.setItem', arguments.length, 2);
    store(areas.of(this), `${key}`, `${value}`);
  }

  /** @param {unknown} key */
  removeItem(key) {
    requireArguments('Storage.removeItem', arguments.length);
    remove(areas.of(this), `${key}`);
  }

  clear() {
    Object.assign(areas.of(this), { items: new Map(), size: 0 });
  }
}
publish(Storage);

/** Its items are also its properties, unless the prototype has that name. */
function newStorage() {
  /** @type {Area} */
  const area = { items: new Map(), size: 0 };
  const shows = (/** @type {any} */ key) => area.items.has(key) && !(key in Storage.prototype);
  /** @type {(target: object, key: string | symbol, value: unknown) => boolean} */
  function set(target, key, value) {
    if (typeof key === 'symbol') return Reflect.set(target, key, value);
    store(area, key, `${value}`);
    return true;
  }
  const storage = new Proxy(Object.create(Storage.prototype), {
    set,
    defineProperty: (target, key, { value }) => set(target, key, value),
    get: (target, key, receiver) => (shows(key) ? area.items.get(String(key)) : Reflect.get(target, key, receiver)),
    has: (target, key) => shows(key) || key in target,
    ownKeys: () => keysOf(area).filter(shows),
    getOwnPropertyDescriptor: (_target, key) =>
      shows(key) ? { value: area.items.get(String(key)), writable: true, enumerable: true, configurable: true } : undefined,
    deleteProperty(target, key) {
      if (shows(key)) remove(area, String(key));
      return Reflect.deleteProperty(target, key);
    },
  });
  areas.all.set(storage, area);
  return storage;
}

module.exports = { Storage, localStorage: newStorage(), sessionStorage: newStorage() };
