// The Headers class of the Fetch standard.
const host = require('./host');
const { isToken } = require('./token');

/** @typedef {{ name: string, values: string[] }} Field `name` is spelt as it was first given */
/** @type {WeakMap<Headers, Map<string, Field>>} */
const fields = new WeakMap();
/** @type {WeakSet<Headers>} */
const frozen = new WeakSet();
/** Which names each drops. @type {WeakMap<Headers, ((key: string) => boolean) | undefined>} */
const guards = new WeakMap();
/** The sorted pairs, until the next edit. @type {WeakMap<Headers, string[][]>} */
const listings = new WeakMap();

/** @param {Headers} headers */
function fieldsOf(headers) {
  const own = fields.get(headers);
  if (!own) throw new TypeError('Illegal invocation');
  return own;
}

/** @type {(method: string, name: unknown) => string} */
function keyOf(method, name) {
  if (!isToken(`${name}`)) throw require('./faults').badName(`Headers.${method}`, name);
  return `${name}`.toLowerCase();
}

/** @type {(method: string, value: unknown) => string} */
function cleanValue(method, value) {
  const text = `${value}`.replace(/^[\t\n\r ]+|[\t\n\r ]+$/g, '');
  const wide = text.search(/[\u0100-\uffff]/);
  if (wide >= 0) {
    throw new TypeError(
      `Cannot convert argument to a ByteString because the character at index ${wide} has a value of ` +
        `${text.charCodeAt(wide)} which is greater than 255.`,
    );
  }
  if (/[\0\n\r]/.test(text)) throw require('./faults').badValue(`Headers.${method}`, text);
  return text;
}

/** The fields to change, which are a throwaway if the name is dropped. @type {(headers: Headers, method: string, key: string) => Map<string, Field>} */
function editable(headers, method, key) {
  if (frozen.has(headers)) throw require('./faults').immutable(`Headers.${method}`);
  listings.delete(headers);
  return guards.get(headers)?.(key) ? new Map() : fieldsOf(headers);
}

/** @type {(field: Field) => string} */
const joined = ({ name, values }) => values.join(name.toLowerCase() === 'cookie' ? host.cookieSeparator : ', ');

/** Only cookies that are set stay apart. @type {(key: string, field: Field) => string[]} */
const linesOf = (key, field) => (key === 'set-cookie' ? field.values : [joined(field)]);

/** @param {Headers} headers */
function sorted(headers) {
  const listed = listings.get(headers);
  if (listed) return listed;
  /** @type {string[][]} */
  const pairs = [];
  for (const [key, field] of [...fieldsOf(headers)].sort(([a], [b]) => (a < b ? -1 : 1))) {
    for (const value of linesOf(key, field)) pairs.push([key, value]);
  }
  listings.set(headers, pairs);
  return pairs;
}

/** @type {ReturnType<typeof import('../iterators').liveIterators> | undefined} */
let makeIterator;

/** @type {(headers: Headers, view: (pair: string[]) => unknown) => any} */
function iterate(headers, view) {
  makeIterator ??= require('../iterators').liveIterators('Headers');
  return makeIterator(() => sorted(headers), view);
}

class Headers {
  /** @param {any} [init] */
  constructor(init = {}) {
    fields.set(this, new Map());
    if (Object(init) !== init) require('native:run').unsupported('new Headers() of a primitive');
    for (const pair of fields.has(init) ? pairsOf(init) : init[Symbol.iterator] ? init : Object.entries(init)) {
      if (pair.length !== 2) {
        throw new TypeError(`Headers constructor: expected name/value pair to be length 2, found ${pair.length}.`);
      }
      this.append(pair[0], pair[1]);
    }
  }

  /** @type {(name: string, value: string) => void} */
  append(name, value) {
    const [key, text] = [keyOf('append', name), cleanValue('append', value)];
    const own = editable(this, 'append', key);
    const field = own.get(key);
    if (field) field.values.push(text);
    else own.set(key, { name: `${name}`, values: [text] });
  }

  /** @type {(name: string, value: string) => void} */
  set(name, value) {
    const [key, text] = [keyOf('set', name), cleanValue('set', value)];
    editable(this, 'set', key).set(key, { name: `${name}`, values: [text] });
  }

  /** @param {string} name */
  delete(name) {
    const key = keyOf('delete', name);
    editable(this, 'delete', key).delete(key);
  }

  /** @param {string} name */
  get(name) {
    const field = fieldsOf(this).get(keyOf('get', name));
    return field ? joined(field) : null;
  }

  /** @param {string} name */
  has(name) {
    return fieldsOf(this).has(keyOf('has', name));
  }

  getSetCookie() {
    return [...(fieldsOf(this).get('set-cookie')?.values ?? [])];
  }

  entries() {
    return iterate(this, (pair) => [...pair]);
  }

  keys() {
    return iterate(this, (pair) => pair[0]);
  }

  values() {
    return iterate(this, (pair) => pair[1]);
  }

  /** @type {(visit: (value: string, name: string, headers: Headers) => void, thisValue?: unknown) => void} */
  forEach(visit, thisValue) {
    for (const [name, value] of iterate(this, (pair) => pair)) visit.call(thisValue, value, name, this);
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  get [Symbol.toStringTag]() {
    return 'Headers';
  }
}

/** The headers in the order and spelling in which they were given. @param {Headers} headers */
function pairsOf(headers) {
  /** @type {[string, string][]} */
  const pairs = [];
  for (const [key, field] of fieldsOf(headers)) {
    for (const value of linesOf(key, field)) pairs.push([field.name, value]);
  }
  return pairs;
}

/** @param {Headers} headers */
function freeze(headers) {
  frozen.add(headers);
  return headers;
}

/** New headers that drop the names which `hides` picks. @type {(init: unknown, hides?: (key: string) => boolean) => Headers} */
function guarded(init, hides) {
  const headers = new Headers(init);
  guards.set(headers, hides);
  for (const key of fieldsOf(headers).keys()) if (hides?.(key)) fieldsOf(headers).delete(key);
  return headers;
}

/** A copy that is as editable as the original. @param {Headers} headers */
const copyHeaders = (headers) => (frozen.has(headers) ? freeze(new Headers(headers)) : guarded(headers, guards.get(headers)));

module.exports = { Headers, copyHeaders, freeze, guarded, pairsOf };
