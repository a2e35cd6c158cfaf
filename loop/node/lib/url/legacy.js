// url.parse and url.format, which are older than the URL Standard.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { encode } = require('../../../web/url/percent');
const { badType, validateString } = require('../validators');

const FIELDS = 'protocol slashes auth host port hostname hash search query pathname path href'.split(' ');
const SLASHED = traits.LEGACY_URL_KNOWS_SOCKETS ? /^(https?|ftp|gopher|file|wss?):$/ : /^(https?|ftp|gopher|file):$/;

class Url {
  constructor() {
    for (const field of FIELDS) Reflect.set(this, field, null);
  }

  format() {
    return format(this);
  }

  parse() {
    unsupported('Url.prototype.parse');
  }

  resolve() {
    unsupported('Url.prototype.resolve');
  }
}

/** @type {(url: any, authority: string) => void} */
function readAuthority(url, authority) {
  const parts = /^(?:(.*)@)?([\w.+-]{0,255}|\[[\da-f:.]+\])(?::(\d*))?$/is.exec(authority);
  if (!parts) unsupported('url.parse of a host that is neither an ASCII name nor an address');
  const host = parts[2].toLowerCase();
  url.auth = parts[1] === undefined ? null : decodeURIComponent(parts[1]);
  url.port = parts[3] || null;
  url.host = host + (url.port ? `:${url.port}` : '');
  url.hostname = host.replace(/[[\]]/g, '');
}

/**
 * Reads the protocol and the host, and gives the rest.
 * @type {(url: any, text: string, slashesDenoteHost?: boolean) => string}
 */
function readStart(url, text, slashesDenoteHost) {
  const protocol = (url.protocol = /^[a-z\d.+-]+:/i.exec(text)?.[0].toLowerCase() ?? null);
  if (protocol === 'javascript:') unsupported('url.parse of a javascript: URL');
  let rest = text.slice(protocol?.length);
  if (rest.startsWith('//') && (protocol || slashesDenoteHost || /^\/\/[^@/]+@[^@/]/.test(rest))) url.slashes = true;
  if (!url.slashes && (!protocol || SLASHED.test(protocol))) return rest;
  rest = rest.slice(url.slashes ? 2 : 0);
  const [authority] = rest.split(/[/?#]/, 1);
  readAuthority(url, authority);
  rest = rest.slice(authority.length);
  return url.host[0] === '[' && rest[0] !== '/' ? `/${rest}` : rest;
}

/** @type {(input: string, parsesQuery?: boolean, slashesDenoteHost?: boolean) => Url} */
function read(input, parsesQuery, slashesDenoteHost) {
  validateString(input, 'url');
  const text = input.trim().replace(/^[^?#]*/, (start) => start.replace(/\\/g, '/'));
  /** @type {any} */
  const url = new Url();
  // Node takes a short cut for a bare path, which escapes nothing.
  const isBare =
    !slashesDenoteHost && /^\/\/?(?!\/)[^#\s]*$/.test(text) && !(traits.LEGACY_URL_SEES_USER && /^[^?]*@/.test(text));
  const rest = isBare
    ? text
    : readStart(url, text, slashesDenoteHost).replace(/[\t\n\r "'<>\\^`{|}]+/g, (run) => encode(run, /[^]/g));
  const [, pathname, search = null, hash = null] = /** @type {string[]} */ (/^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(rest));
  url.pathname = pathname || (url.hostname && SLASHED.test(url.protocol) ? '/' : null);
  const query = search && search.slice(1);
  Object.assign(url, { hash, search, query: parsesQuery ? require('../querystring').parse(query ?? '') : query });
  url.path = (url.pathname ?? '') + (search ?? '') || null;
  url.href = format(url);
  return url;
}

let hasWarned = false;

/** @type {typeof read} */
function parse(input, parsesQuery, slashesDenoteHost) {
  if (traits.LEGACY_URL_WARNS && !hasWarned) {
    hasWarned = true;
    const message =
      '`url.parse()` behavior is not standardized and prone to errors that have security implications. ' +
      'Use the WHATWG URL API instead. CVEs are not issued for `url.parse()` vulnerabilities.';
    require('native:process').process.emitWarning(message, 'DeprecationWarning', 'DEP0169');
  }
  return /** @type {unknown} */ (input) instanceof Url
    ? /** @type {any} */ (input)
    : read(input, parsesQuery, slashesDenoteHost);
}

/** @param {any} url */
function authorityOf({ auth, host, hostname, port }) {
  const user = auth ? `${encodeURIComponent(auth).replace(/%3A/g, ':')}@` : '';
  if (host || !hostname) return host ? user + host : '';
  return user + (/^[^[].*:|^:/.test(hostname) ? `[${hostname}]` : hostname) + (port ? `:${port}` : '');
}

/** @type {(mark: string, text?: string) => string} */
const marked = (mark, text) => (!text || text[0] === mark ? text || '' : mark + text);

/** @type {(url: any) => string} */
function format(url) {
  if (typeof url === 'string') return parse(url).format();
  if (url === null || typeof url !== 'object') throw badType('urlObject', ['Object', 'string'], url);
  const protocol = url.protocol ? url.protocol.replace(/:?$/, ':') : '';
  const authority = authorityOf(url);
  const hasSlashes = url.slashes || (authority && SLASHED.test(protocol));
  const pathname = (url.pathname || '').replace(/[#?]/g, encodeURIComponent);
  const query =
    !url.search && url.query && typeof url.query === 'object' && require('../querystring').stringify(url.query);
  const start = hasSlashes
    ? `//${authority}${marked('/', pathname)}`
    : (protocol === 'file:' ? '//' : authority) + pathname;
  return protocol + start + marked('?', url.search || query).replace(/#/g, '%23') + marked('#', url.hash);
}

module.exports = { format, parse };
