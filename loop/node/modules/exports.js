// The named exports of a CommonJS file. Like Node, it goes by the patterns in the text and runs nothing.
const { textOf } = require('../lib/fs/volume');
const { resolveRequire } = require('./resolve');

// A comment, a string, a template, a word, or punctuation.
const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|(["'])(?:\\[^]|(?!\1)[^\\\n])*\1?|`(?:\\[^]|[^\\`])*`?|[\w$\x80-\uffff]+|\.\.\.|=[=>]*|\S/g;

/** @type {(token?: string) => boolean} */
const isName = (token = '') => /^[A-Za-z_$\x80-\uffff]/.test(token);

/** @type {(token?: string) => boolean} */
const isString = (token = '') => /^["']/.test(token);

/** The tokens of one file, and what they export. */
class Scan {
  /** @type {string[]} */
  names = [];
  /** @type {string[]} the requests whose exports are passed on */
  passedOn = [];

  /** @param {string} source */
  constructor(source) {
    this.tokens = (source.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
    this.tokens.forEach((token, at) => {
      if (token === 'exports') this.readUse(at);
      if (token === '__exportStar' || token === '__export') this.readRequire(at + 2);
    });
  }

  /** @type {(at: number, ...expected: string[]) => boolean} */
  has(at, ...expected) {
    return expected.every((token, offset) => this.tokens[at + offset] === token);
  }

  /** @param {number} at where `exports` stands */
  readUse(at) {
    const isOfModule = this.has(at - 2, 'module', '.');
    if (!isOfModule && this.has(at - 1, '.')) return;
    const key = this.tokens[at + 2];
    const isDefined = this.has(at - (isOfModule ? 6 : 4), 'Object', '.', 'defineProperty', '(');
    if (this.has(at + 1, '.') && isName(key) && this.tokens[at + 3]?.startsWith('=')) this.names.push(key);
    else if (isString(key) && (isDefined || this.has(at + 3, ']', '='))) this.names.push(key.slice(1, -1));
    else if (isOfModule && this.has(at + 1, '=')) this.readReplacement(at + 2);
  }

  /** @param {number} at where the new value of `module.exports` starts */
  readReplacement(at) {
    this.passedOn = [];
    if (!this.has(at, '{')) this.readRequire(at);
    else do at = this.readProperty(at + 1);
      while (this.has(at, ','));
  }

  /**
   * Returns where it ends. Anything but a plain name as the value ends the list.
   * @param {number} at
   */
  readProperty(at) {
    const key = this.tokens[at];
    if (key === '...') return this.readRequire(at + 1) ? at + 5 : at + 2;
    const hasValue = this.has(at + 1, ':');
    if (hasValue ? !isName(this.tokens[at + 2]) : !isName(key)) return -1;
    if (!isName(key) && !isString(key)) return -1;
    this.names.push(isString(key) ? key.slice(1, -1) : key);
    return at + (hasValue ? 3 : 1);
  }

  /** @param {number} at */
  readRequire(at) {
    const isRequire = this.has(at, 'require', '(') && isString(this.tokens[at + 2]) && this.has(at + 3, ')');
    if (isRequire) this.passedOn.push(this.tokens[at + 2].slice(1, -1));
    return isRequire;
  }
}

/** @param {string} file */
function exportNames(file) {
  const names = new Set();
  const sources = new Set([file]);
  for (const source of sources) {
    const scan = new Scan(textOf(source));
    for (const name of scan.names) names.add(name);
    for (const request of scan.passedOn) sources.add(resolveRequire(request, source) ?? source);
  }
  return [...names];
}

module.exports = { exportNames };
