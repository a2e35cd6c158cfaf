// The url module.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { URL } = require('../../web/url');

/** @type {(code: string, message: string) => Error} */
const typeError = (code, message) => require('./errors').codedError(TypeError, code, message);

/** @type {(url: any, options?: { windows?: boolean }) => string} */
function fileURLToPath(url, options) {
  if (options?.windows) unsupported('url.fileURLToPath with windows');
  if (typeof url === 'string') url = new URL(url);
  if (!(url instanceof URL)) throw require('./validators').badType('path', ['string', 'URL'], url);
  if (url.protocol !== 'file:') throw typeError('ERR_INVALID_URL_SCHEME', 'The URL must be of scheme file');
  if (url.hostname) throw typeError('ERR_INVALID_FILE_URL_HOST', 'File URL host must be "localhost" or empty on linux');
  if (/%2f/i.test(url.pathname)) {
    throw typeError('ERR_INVALID_FILE_URL_PATH', 'File URL path must not include encoded / characters');
  }
  return decodeURIComponent(url.pathname);
}

/** @type {(path: string, options?: { windows?: boolean }) => InstanceType<typeof URL>} */
function pathToFileURL(path, options) {
  if (options?.windows) unsupported('url.pathToFileURL with windows');
  require('./validators').validateString(path, 'path');
  const whole = require('./path').resolve(path) + (path.endsWith('/') ? '/' : '');
  const unsafe = traits.FILE_URL_ESCAPES_MORE ? /[%\\\t\n\r ?#[\]^|~]/g : /[%\\\t\n\r ?#]/g;
  return new URL(`file://${require('../../web/url/percent').encode(whole.replace('//', '/'), unsafe)}`);
}

/** @param {InstanceType<typeof URL>} url */
function urlToHttpOptions(url) {
  const { protocol, hostname, hash, search, pathname, href, port, username, password } = url;
  const options = {
    protocol,
    hostname: hostname.replace(/^\[|\]$/g, ''),
    hash,
    search,
    pathname,
    path: pathname + search,
    href,
  };
  return Object.assign(
    traits.HTTP_OPTIONS_ARE_BARE ? Object.create(null) : {},
    options,
    port && { port: Number(port) },
    (username || password) && { auth: `${decodeURIComponent(username)}:${decodeURIComponent(password)}` },
  );
}

/** @type {(url: any, options?: Record<string, boolean>) => string} */
function format(url, options) {
  if (!(url instanceof URL)) return require('./url/legacy').format(url);
  const { auth = true, search = true, fragment = true } = options ?? {};
  return Object.assign(
    new URL(url),
    !auth && { username: '', password: '' },
    !search && { search: '' },
    !fragment && { hash: '' },
  ).href;
}

module.exports = {
  /** @type {(url: string, parsesQuery?: boolean, slashesDenoteHost?: boolean) => object} */
  parse: (url, parsesQuery, slashesDenoteHost) => require('./url/legacy').parse(url, parsesQuery, slashesDenoteHost),
  format,
  URL,
  URLSearchParams: require('../../web/url/search-params').URLSearchParams,
  pathToFileURL,
  fileURLToPath,
  urlToHttpOptions,
};
