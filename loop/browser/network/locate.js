// Which of the server's files a URL asks for.
const { unsupported } = require('native:run');
const { hostAndPort, parse, serialize } = require('../../web/url/parser');
const { decode } = require('../../web/url/percent');

/**
 * The absolute URL, then the names to try if it is on `origin`. Empty if the text is no URL.
 * @type {(text: string, base: string, origin: string) => string[]}
 */
function locate(text, base, origin) {
  const url = parse(text, parse(base) ?? undefined);
  if (!url) return [];
  if (url.scheme === 'data' || url.scheme === 'blob') unsupported(`loading a ${url.scheme}: URL`);
  if (`${url.scheme}://${hostAndPort(url)}` !== origin) return [serialize(url)];
  const name = decode(url.path.slice(1));
  return [serialize(url), ...(url.query === null ? [] : [`${name}?${decode(url.query)}`]), name];
}

module.exports = { locate };
