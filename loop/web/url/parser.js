// The parser and the serializer of the URL Standard, working by components.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const parseHost = require('./hosts');
const { encode } = require('./percent');

/**
 * @typedef {object} Parts
 * @property {string} scheme
 * @property {string} username
 * @property {string} password
 * @property {string | null} host
 * @property {string} port
 * @property {string} path
 * @property {boolean} isOpaque whether the path is one text, as in mailto:
 * @property {string | null} query
 * @property {string | null} fragment
 */

const PORTS = new Map(Object.entries({ http: '80', https: '443', ws: '80', wss: '443', ftp: '21', file: '' }));

/** @param {{ scheme: string }} url */
const isSpecial = ({ scheme }) => PORTS.has(scheme);

/** @param {string} text */
const encodeUser = (text) => encode(text, /[ "#<>?`{}/:;=@[\\\]^|]/g);

/** @type {(url: Parts, text: string) => string} */
const encodeQuery = (url, text) => encode(text, isSpecial(url) ? /[ "#<>']/g : /[ "#<>]/g);

/** @param {string} text */
const encodeFragment = (text) => encode(text, /[ "<>`]/g);

/** @type {(url: Parts, text: string) => string} */
const withSlashes = (url, text) => (isSpecial(url) ? text.replace(/\\/g, '/') : text);

/**
 * Sets the path from one that is empty or starts with a slash.
 * @type {(url: Parts, text: string) => void}
 */
function setPath(url, text) {
  if (url.scheme === 'file' && /^\/([a-z][:|](\/|$)|\/)/i.test(text)) unsupported('a file URL with a Windows path');
  if (traits.WEB_WORDING && /[|^]/.test(text)) unsupported('a URL with | or ^ in its path');
  const kept = [];
  const segments = encode(text, traits.URL_PATH_ESCAPES_CARET ? /[ "#<>?`{}^]/g : /[ "#<>?`{}]/g).split('/');
  for (let i = 1; i < segments.length; i++) {
    const dots = segments[i].replace(/%2e/gi, '.');
    if (dots === '..') kept.pop();
    if (dots !== '.' && dots !== '..') kept.push(`/${segments[i]}`);
    else if (i === segments.length - 1) kept.push('/');
  }
  url.path = kept.join('') || (isSpecial(url) ? '/' : '');
}

/** @type {(url: Parts, digits: string) => boolean} */
function setPort(url, digits) {
  if (!/^\d*$/.test(digits) || Number(digits) > 65535) return false;
  const port = digits && String(Number(digits));
  url.port = port === PORTS.get(url.scheme) ? '' : port;
  return true;
}

/** @type {(url: Parts, text: string) => boolean} */
function setHost(url, text) {
  const isFile = url.scheme === 'file';
  if (isFile && text && traits.WEB_WORDING) unsupported('a file URL with a host');
  const host = isFile && text === '' ? '' : parseHost(text, isSpecial(url));
  if (host !== null) url.host = isFile && host === 'localhost' ? '' : host;
  return host !== null;
}

/** @type {(text: string) => [host: string, port?: string]} */
function splitPort(text) {
  const colon = text.indexOf(':', text[0] === '[' ? text.indexOf(']') : 0);
  return colon < 0 ? [text] : [text.slice(0, colon), text.slice(colon + 1)];
}

/**
 * Reads what follows the two slashes.
 * @type {(url: Parts, text: string) => boolean}
 */
function readAuthorityAndPath(url, text) {
  const [authority] = text.split('/', 1);
  setPath(url, text.slice(authority.length));
  if (url.scheme === 'file')
    return /^[a-z][:|]$/i.test(authority) ? unsupported('a file URL with a Windows path') : setHost(url, authority);
  const at = authority.lastIndexOf('@');
  const [name, ...secret] = authority.slice(0, Math.max(at, 0)).split(':');
  url.username = encodeUser(name);
  url.password = encodeUser(secret.join(':'));
  const [host, port] = splitPort(authority.slice(at + 1));
  return (host !== '' || authority === '') && setHost(url, host) && setPort(url, port ?? '');
}

/** @type {(url: Parts, text: string, base: Parts) => void} */
function readRelative(url, text, base) {
  const { username, password, host, port, path } = base;
  Object.assign(url, { username, password, host, port, path });
  if (text === '') url.query ??= base.query;
  else setPath(url, text[0] === '/' ? text : `${path.slice(0, Math.max(path.lastIndexOf('/'), 0))}/${text}`);
}

/**
 * Reads what lies between the scheme and the query. `base` has the same scheme.
 * @type {(url: Parts, text: string, base?: Parts) => boolean}
 */
function readBody(url, text, base) {
  const skipsSlashes = isSpecial(url) && url.scheme !== 'file';
  if (skipsSlashes && (!base || text.startsWith('//'))) return readAuthorityAndPath(url, text.replace(/^\/+/, ''));
  if (text.startsWith('//')) return readAuthorityAndPath(url, text.slice(2));
  if (base) readRelative(url, text, base);
  else if (url.scheme === 'file') return readAuthorityAndPath(url, text[0] === '/' ? text : `/${text}`);
  else if (text[0] === '/') setPath(url, text);
  else if (text.endsWith(' ')) unsupported('a URL whose opaque path ends in a space');
  else Object.assign(url, { isOpaque: true, path: encode(text) });
  return true;
}

/** @param {string} text */
const withoutBreaks = (text) => text.replace(/[\t\n\r]/g, '');

/**
 * Null if the text is no URL.
 * @type {(input: string, base?: Parts) => Parts | null}
 */
function parse(input, base) {
  const text = withoutBreaks(/[^\0- ](.*[^\0- ])?/s.exec(input)?.[0] ?? '');
  const [, written, body, query, fragment] = /** @type {string[]} */ (
    /^(?:([a-z][a-z\d+.-]*):)?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(text)
  );
  if (!written && base?.isOpaque) return text[0] === '#' ? { ...base, fragment: encodeFragment(fragment) } : null;
  const scheme = written?.toLowerCase() ?? base?.scheme;
  if (!scheme) return null;
  /** @type {Parts} */
  const url = {
    scheme,
    username: '',
    password: '',
    host: null,
    port: '',
    path: '',
    isOpaque: false,
    query: null,
    fragment: null,
  };
  if (query !== undefined) url.query = encodeQuery(url, query);
  if (fragment !== undefined) url.fragment = encodeFragment(fragment);
  const isRelative = !written || (isSpecial(url) && base?.scheme === scheme);
  return readBody(url, withSlashes(url, body), isRelative ? base : undefined) ? url : null;
}

/** @param {Parts} url */
const hostAndPort = ({ host, port }) => (host ?? '') + (port && `:${port}`);

/** @param {Parts} url */
function serialize(url) {
  const user = url.username + (url.password && `:${url.password}`);
  const guard = url.path.startsWith('//') ? '/.' : '';
  const authority = url.host === null ? guard : `//${user && `${user}@`}${hostAndPort(url)}`;
  const end = (url.query === null ? '' : `?${url.query}`) + (url.fragment === null ? '' : `#${url.fragment}`);
  return `${url.scheme}:${authority}${url.path}${end}`;
}

module.exports = {
  encodeFragment,
  encodeQuery,
  encodeUser,
  hostAndPort,
  isSpecial,
  parse,
  serialize,
  setHost,
  setPath,
  setPort,
  splitPort,
  withSlashes,
  withoutBreaks,
};
