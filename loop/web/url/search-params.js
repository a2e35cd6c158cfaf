// URLSearchParams.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { inspect, publish, textArguments, toText, typeError } = require('../values');
const { formatForm, parseForm } = require('./percent');

/** @param {any} pair */
function readPair(pair) {
  const items = Object(pair) === pair && pair[Symbol.iterator] ? [...pair] : [];
  if (items.length === 2) return items.map(toText);
  if (traits.WEB_WORDING) unsupported('URLSearchParams from a list of anything but pairs');
  throw typeError('ERR_INVALID_TUPLE', 'Each query pair must be an iterable [name, value] tuple', '', '');
}

/** @type {(init: any) => string[][]} */
function readPairs(init) {
  if (init === null) unsupported('URLSearchParams from null');
  if (Object(init) !== init) return parseForm(toText(init).replace(/^\?/, ''));
  return Array.from(init[Symbol.iterator] ? init : Object.entries(init), readPair);
}

/** @type {(args: unknown[], api: string) => (pair: string[]) => boolean} */
function matcher(args, api) {
  const count = traits.SEARCH_PARAMS_MATCH_VALUES && args[1] !== undefined ? 2 : 1;
  const wanted = textArguments(args, count, `URLSearchParams.prototype.${api}`);
  return (pair) => wanted.every((text, i) => pair[i] === text);
}

const iteratorPrototype = Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), {
  [Symbol.toStringTag]: { value: 'URLSearchParams Iterator' },
  [Symbol.for('nodejs.util.inspect.custom')]: { value: () => unsupported('printing an iterator of URLSearchParams') },
});

/**
 * Gives the parameters of a URL a new query, and the function that takes their changes.
 * @type {(params: URLSearchParams, query: string, onChange: (pairs: string[][]) => void) => void}
 */
let attach;

class URLSearchParams {
  #pairs;
  /** @type {((pairs: string[][]) => void) | undefined} */
  #onChange;

  static {
    attach = (params, query, onChange) => {
      params.#pairs = parseForm(query);
      params.#onChange = onChange;
    };
  }

  /** @param {unknown} init */
  constructor(init = '') {
    this.#pairs = readPairs(init);
  }

  /** @param {string[][]} pairs */
  #update(pairs) {
    this.#pairs = pairs;
    this.#onChange?.(pairs);
  }

  /** @param {(pair: string[]) => unknown} view */
  #iterate(view) {
    let index = 0;
    const next = () =>
      index < this.#pairs.length
        ? { value: view(this.#pairs[index++]), done: false }
        : { value: undefined, done: true };
    return Object.create(iteratorPrototype, { next: { value: next } });
  }

  get size() {
    return this.#pairs.length;
  }

  /** @param {unknown[]} args */
  append(...args) {
    this.#pairs.push(textArguments(args, 2, 'URLSearchParams.prototype.append'));
    this.#update(this.#pairs);
  }

  /** @param {unknown[]} args */
  delete(...args) {
    const matches = matcher(args, 'delete');
    this.#update(this.#pairs.filter((pair) => !matches(pair)));
  }

  /** @param {unknown[]} args */
  get(...args) {
    return this.#pairs.find(matcher(args.slice(0, 1), 'get'))?.[1] ?? null;
  }

  /** @param {unknown[]} args */
  getAll(...args) {
    return this.#pairs.filter(matcher(args.slice(0, 1), 'getAll')).map((pair) => pair[1]);
  }

  /** @param {unknown[]} args */
  has(...args) {
    return this.#pairs.some(matcher(args, 'has'));
  }

  /** @param {unknown[]} args */
  set(...args) {
    const pair = textArguments(args, 2, 'URLSearchParams.prototype.set');
    const first = this.#pairs.findIndex(([name]) => name === pair[0]);
    const others = this.#pairs.filter(([name]) => name !== pair[0]);
    others.splice(first < 0 ? others.length : first, 0, pair);
    this.#update(others);
  }

  sort() {
    this.#update(this.#pairs.sort(([a], [b]) => Number(a > b) - Number(a < b)));
  }

  entries() {
    return this.#iterate((pair) => [...pair]);
  }

  /** @type {(callback: Function, thisValue?: unknown) => void} */
  forEach(callback, thisValue = undefined) {
    if (typeof callback !== 'function') unsupported('URLSearchParams.prototype.forEach without a function');
    for (const [name, value] of this.#iterate((pair) => pair)) callback.call(thisValue, value, name, this);
  }

  keys() {
    return this.#iterate((pair) => pair[0]);
  }

  values() {
    return this.#iterate((pair) => pair[1]);
  }

  toString() {
    return formatForm(this.#pairs);
  }
}

publish(URLSearchParams, function (depth, options) {
  if (depth < 0) return '[Object]';
  const items = Array.from(this.entries(), (pair) =>
    pair.map((/** @type {string} */ text) => inspect(text, options)).join(' => '),
  );
  const line = items.join(', ');
  const body = line.length > options.breakLength ? `\n  ${items.join(',\n  ')} ` : line && ` ${line} `;
  return `${this.constructor.name} {${body}}`;
});
const { prototype } = URLSearchParams;
Object.defineProperty(prototype, Symbol.iterator, { value: prototype.entries, writable: true, configurable: true });

module.exports = { URLSearchParams: require('native:surface').apply(URLSearchParams, 'URLSearchParams'), attach };
