// URLSearchParams.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { liveIterators } = require('../iterators');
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

/** @type {(byName: Map<string, string[][]>, pair: string[]) => void} */
function addByName(byName, pair) {
  const namesakes = byName.get(pair[0]);
  if (namesakes) namesakes.push(pair);
  else byName.set(pair[0], [pair]);
}

/** @param {unknown[]} args */
const countToMatch = (args) => (traits.SEARCH_PARAMS_MATCH_VALUES && args[1] !== undefined ? 2 : 1);

const iterate = liveIterators('URLSearchParams');

/**
 * Gives the parameters of a URL a new query, and the function that takes their changes.
 * @type {(params: URLSearchParams, query: string, onChange: (pairs: string[][]) => void) => void}
 */
let attach;

class URLSearchParams {
  #pairs;
  /** Made at the first search. @type {Map<string, string[][]> | undefined} */
  #byName;
  /** @type {((pairs: string[][]) => void) | undefined} */
  #onChange;

  static {
    attach = (params, query, onChange) => {
      params.#pairs = parseForm(query);
      params.#byName = undefined;
      params.#onChange = onChange;
    };
  }

  /** @param {unknown} init */
  constructor(init = '') {
    this.#pairs = readPairs(init);
  }

  /** @param {string} name */
  #named(name) {
    if (!this.#byName) {
      this.#byName = new Map();
      for (const pair of this.#pairs) addByName(this.#byName, pair);
    }
    return this.#byName.get(name) ?? [];
  }

  /** @param {string[]} pair */
  #add(pair) {
    this.#pairs.push(pair);
    if (this.#byName) addByName(this.#byName, pair);
  }

  /** @type {(name: string, isUnwanted: (pair: string[]) => boolean) => void} */
  #remove(name, isUnwanted) {
    const namesakes = this.#named(name);
    if (!namesakes.some(isUnwanted)) return;
    this.#pairs = this.#pairs.filter((pair) => pair[0] !== name || !isUnwanted(pair));
    this.#byName?.set(name, namesakes.filter((pair) => !isUnwanted(pair)));
  }

  /** @param {(pair: string[]) => unknown} view */
  #iterate(view) {
    return iterate(() => this.#pairs, view);
  }

  get size() {
    return this.#pairs.length;
  }

  /** @param {unknown[]} args */
  append(...args) {
    this.#add(textArguments(args, 2, 'URLSearchParams.prototype.append'));
    this.#onChange?.(this.#pairs);
  }

  /** @param {unknown[]} args */
  delete(...args) {
    const [name, value] = textArguments(args, countToMatch(args), 'URLSearchParams.prototype.delete');
    this.#remove(name, (pair) => value === undefined || pair[1] === value);
    this.#onChange?.(this.#pairs);
  }

  /** @param {unknown[]} args */
  get(...args) {
    const [name] = textArguments(args, 1, 'URLSearchParams.prototype.get');
    return this.#named(name)[0]?.[1] ?? null;
  }

  /** @param {unknown[]} args */
  getAll(...args) {
    const [name] = textArguments(args, 1, 'URLSearchParams.prototype.getAll');
    return this.#named(name).map((pair) => pair[1]);
  }

  /** @param {unknown[]} args */
  has(...args) {
    const [name, value] = textArguments(args, countToMatch(args), 'URLSearchParams.prototype.has');
    return this.#named(name).some((pair) => value === undefined || pair[1] === value);
  }

  /** @param {unknown[]} args */
  set(...args) {
    const [name, value] = textArguments(args, 2, 'URLSearchParams.prototype.set');
    const [first] = this.#named(name);
    this.#remove(name, (pair) => pair !== first);
    if (first) first[1] = value;
    else this.#add([name, value]);
    this.#onChange?.(this.#pairs);
  }

  sort() {
    this.#pairs.sort(([a], [b]) => Number(a > b) - Number(a < b));
    this.#onChange?.(this.#pairs);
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
