// What the page's server, or a data: URL, replies.
const network = require('native:network');

/**
 * @typedef {object} Reply
 * @property {string} url
 * @property {number} status 0 for a network error
 * @property {string} statusText
 * @property {string[][]} pairs the headers, sorted
 * @property {Uint8Array} bytes
 */

/** Undefined if the text is no URL. @type {(url: string, method: string) => Reply | undefined} */
function replyTo(url, method) {
  const isData = url.includes(':') && /^[\0- ]*data:/i.test(url);
  const resource = isData ? require('./data-url').resolve(url) : network.resolve(url);
  if (!resource) return undefined;
  const { status, type, buffer } = resource;
  const pairs = [['content-type', type]];
  if (!isData || require('native:traits').DATA_URL_HAS_LENGTH) pairs.unshift(['content-length', `${buffer.byteLength}`]);
  if (!isData) pairs.unshift(['cache-control', 'no-store']);
  const bytes = new Uint8Array(buffer, 0, method === 'HEAD' ? 0 : undefined);
  return { url: resource.url.split('#')[0], status, statusText: status === 200 ? 'OK' : 'Not Found', pairs, bytes };
}

module.exports = { replyTo };
