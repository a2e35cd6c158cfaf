// classList.
const { getAttribute, setAttribute } = require('native:attributes');
const { defineView, ownerOf, showMembers, isIndex, stringsOf, domError } = require('./view');

const SPACE = /[ \t\n\f\r]/;
const TOKEN = /[^ \t\n\f\r]+/g;

/** @param {object} element */
const tokensOf = (element) => [...new Set(getAttribute.call(element, 'class')?.match(TOKEN))];

/** @type {(element: object, tokens: string[]) => void} */
function store(element, tokens) {
  if (tokens.length > 0 || getAttribute.call(element, 'class') !== null)
    setAttribute.call(element, 'class', [...new Set(tokens)].join(' '));
}

/** @type {(args: unknown[], count: number) => string[]} */
function validTokens(args, count) {
  const tokens = stringsOf(args, count);
  for (const token of tokens) {
    if (token === '') throw domError('SyntaxError', 'The token must not be empty.');
    if (SPACE.test(token)) throw domError('InvalidCharacterError', 'The token must not contain white space.');
  }
  return tokens;
}

class DOMTokenList {
  constructor() {
    throw new TypeError('Illegal constructor');
  }

  get length() {
    return tokensOf(ownerOf(this)).length;
  }

  get value() {
    return getAttribute.call(ownerOf(this), 'class') ?? '';
  }

  set value(text) {
    setAttribute.call(ownerOf(this), 'class', text);
  }

  toString() {
    return this.value;
  }

  /** @param {number} index */
  item(index) {
    return tokensOf(ownerOf(this))[index >>> 0] ?? null;
  }

  /** @param {unknown[]} args */
  contains(...args) {
    return tokensOf(ownerOf(this)).includes(stringsOf(args, 1)[0]);
  }

  /** @param {unknown[]} args */
  add(...args) {
    const added = validTokens(args, args.length);
    store(ownerOf(this), [...tokensOf(ownerOf(this)), ...added]);
  }

  /** @param {unknown[]} args */
  remove(...args) {
    const removed = validTokens(args, args.length);
    const kept = tokensOf(ownerOf(this)).filter((token) => !removed.includes(token));
    store(ownerOf(this), kept);
  }

  /** @param {unknown[]} args */
  toggle(...args) {
    const [token] = validTokens(args, 1);
    const tokens = tokensOf(ownerOf(this));
    const isThere = tokens.includes(token);
    const isWanted = args[1] === undefined ? !isThere : Boolean(args[1]);
    if (isWanted !== isThere)
      store(ownerOf(this), isWanted ? [...tokens, token] : tokens.filter((other) => other !== token));
    return isWanted;
  }

  /** @param {unknown[]} args */
  replace(...args) {
    const [old, replacement] = validTokens(args, 2);
    const tokens = tokensOf(ownerOf(this));
    if (!tokens.includes(old)) return false;
    tokens[tokens.indexOf(old)] = replacement;
    store(ownerOf(this), tokens);
    return true;
  }

  supports() {
    throw new TypeError('DOMTokenList has no supported tokens.');
  }
}

const { entries, keys, values, forEach } = Array.prototype;
Object.assign(DOMTokenList.prototype, { entries, keys, values, forEach, [Symbol.iterator]: values });

const viewOf = defineView(
  DOMTokenList,
  showMembers(
    (element) => Object.keys(tokensOf(element)),
    (element, key) => (isIndex(key) ? tokensOf(element)[Number(key)] : undefined),
  ),
);

module.exports = { DOMTokenList, viewOf };
