// URL.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const parser = require('./url/parser');
const { formatForm } = require('./url/percent');
const { inspect, pick, publish, textArguments, toText, typeError } = require('./values');

/** @typedef {import('./url/parser').Parts} Parts */

const SHOWN = 'href origin protocol username password host hostname port pathname search searchParams hash';

/** @param {unknown[]} args */
const inputsOf = (args) => textArguments(args, args[1] === undefined ? 1 : 2, 'URL');

/** @param {string[]} inputs */
function parse([input, base]) {
  const from = base === undefined ? undefined : parser.parse(base);
  return from === null ? null : parser.parse(input, from);
}

/** @param {string[]} inputs */
function invalid([input, base]) {
  const hasBadBase = base !== undefined && !parser.parse(base);
  const culprit = hasBadBase ? base : input;
  const error = typeError(
    'ERR_INVALID_URL',
    traits.URL_ERROR_SHOWS_INPUT ? `Invalid URL: ${culprit}` : 'Invalid URL',
    `Failed to construct 'URL': Invalid ${hasBadBase ? 'base ' : ''}URL`,
    `URL constructor: ${culprit} is not a valid URL.`,
  );
  if (traits.WEB_WORDING) return error;
  if (!traits.URL_ERROR_HAS_BASE) return Object.assign(error, { input: culprit });
  return Object.assign(
    new TypeError(error.message),
    { code: 'ERR_INVALID_URL', input },
    base !== undefined && { base },
  );
}

/** @type {(url: Parts) => string} */
function originOf(url) {
  if (url.scheme === 'blob' || (url.scheme === 'file' && traits.WEB_WORDING))
    unsupported(`the origin of a ${url.scheme} URL`);
  return parser.isSpecial(url) && url.scheme !== 'file' ? `${url.scheme}://${parser.hostAndPort(url)}` : 'null';
}

/** @param {Parts} url */
const takesUser = (url) => Boolean(url.host) && url.scheme !== 'file';

/** @type {(url: Parts, value: unknown, takesPort: boolean) => void} */
function changeHost(url, value, takesPort) {
  const [text] = parser.withSlashes(url, parser.withoutBreaks(toText(value))).split(/[/?#]/, 1);
  const [host, port] = parser.splitPort(text);
  if (url.isOpaque) return;
  if (host === '' || (port !== undefined && !(takesPort && takesUser(url))))
    unsupported(`setting a URL's host to '${text}'`);
  if (parser.setHost(url, host) && port) changePort(url, port);
}

/** @type {(url: Parts, text: string) => void} */
function changePort(url, text) {
  const [digits] = text.split(/\D/, 1);
  if (digits !== text && traits.WEB_WORDING) unsupported(`setting a URL's port to '${text}'`);
  if (takesUser(url) && (digits || text === '')) parser.setPort(url, digits);
}

/** @type {(value: unknown, mark: string, encode: (text: string) => string) => string | null} */
function afterMark(value, mark, encode) {
  const text = toText(value);
  return text === '' ? null : encode(parser.withoutBreaks(text.slice(Number(text[0] === mark))));
}

class URL {
  /** @type {Parts} */
  #stored;
  /** @type {any} */
  #params;
  /**
   * The parameters since their last change. The query follows when it is read, so that many changes stay cheap.
   * @type {string[][] | undefined}
   */
  #changed;

  /** @param {unknown[]} args */
  constructor(...args) {
    const inputs = inputsOf(args);
    const parts = parse(inputs);
    if (!parts) throw invalid(inputs);
    this.#stored = parts;
  }

  /** @param {unknown[]} args */
  static canParse(...args) {
    return parse(inputsOf(args)) !== null;
  }

  /** @param {unknown[]} args */
  static parse(...args) {
    const inputs = inputsOf(args);
    return parse(inputs) && new URL(...inputs);
  }

  get #parts() {
    if (this.#changed) this.#stored.query = formatForm(this.#changed) || null;
    this.#changed = undefined;
    return this.#stored;
  }

  #refreshParams() {
    if (!this.#params) return;
    require('./url/search-params').attach(this.#params, this.#parts.query ?? '', (pairs) => (this.#changed = pairs));
  }

  toString() {
    return parser.serialize(this.#parts);
  }

  get href() {
    return parser.serialize(this.#parts);
  }

  set href(value) {
    Object.assign(this.#parts, new URL(value).#parts);
    this.#refreshParams();
  }

  get origin() {
    return originOf(this.#parts);
  }

  get protocol() {
    return `${this.#parts.scheme}:`;
  }

  set protocol(value) {
    const url = this.#parts;
    const scheme = /^[a-z][a-z\d+.-]*(?=:|$)/.exec(parser.withoutBreaks(toText(value)).toLowerCase())?.[0];
    if (!scheme || parser.isSpecial({ scheme }) !== parser.isSpecial(url)) return;
    if (scheme === 'file' || url.scheme === 'file') unsupported("changing a URL's protocol to or from file:");
    url.scheme = scheme;
    parser.setPort(url, url.port);
  }

  get username() {
    return this.#parts.username;
  }

  set username(value) {
    if (takesUser(this.#parts)) this.#parts.username = parser.encodeUser(toText(value));
  }

  get password() {
    return this.#parts.password;
  }

  set password(value) {
    if (takesUser(this.#parts)) this.#parts.password = parser.encodeUser(toText(value));
  }

  get host() {
    return parser.hostAndPort(this.#parts);
  }

  set host(value) {
    changeHost(this.#parts, value, true);
  }

  get hostname() {
    return this.#parts.host ?? '';
  }

  set hostname(value) {
    changeHost(this.#parts, value, false);
  }

  get port() {
    return this.#parts.port;
  }

  set port(value) {
    changePort(this.#parts, parser.withoutBreaks(toText(value)));
  }

  get pathname() {
    return this.#parts.path;
  }

  set pathname(value) {
    const url = this.#parts;
    const text = parser.withSlashes(url, parser.withoutBreaks(toText(value)));
    if (!url.isOpaque) parser.setPath(url, text[0] === '/' || (text === '' && url.host !== null) ? text : `/${text}`);
  }

  get search() {
    return this.#parts.query ? `?${this.#parts.query}` : '';
  }

  set search(value) {
    this.#parts.query = afterMark(value, '?', (text) => parser.encodeQuery(this.#parts, text));
    this.#refreshParams();
  }

  get searchParams() {
    if (this.#params) return this.#params;
    this.#params = new (require('./url/search-params').URLSearchParams)();
    this.#refreshParams();
    return this.#params;
  }

  get hash() {
    return this.#parts.fragment ? `#${this.#parts.fragment}` : '';
  }

  set hash(value) {
    this.#parts.fragment = afterMark(value, '#', parser.encodeFragment);
  }

  toJSON() {
    return parser.serialize(this.#parts);
  }
}

publish(URL, function (depth, options) {
  if (depth < 0) return this;
  const Named = Object.defineProperty(class {}, 'name', { value: this.constructor.name });
  return inspect(Object.assign(new Named(), pick(this, SHOWN)), options);
});

module.exports = { URL: require('native:surface').apply(URL, 'URL') };
