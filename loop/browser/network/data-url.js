// data: URLs.
const { encoders } = require('native:bytes');
const { unsupported } = require('native:run');
const { parse, serialize } = require('../../web/url/parser');

/** @param {string} escaped */
const toBinary = (escaped) => escaped.replace(/%([\da-f]{2})/gi, (_, digits) => String.fromCharCode(parseInt(digits, 16)));

/** @type {(text: string) => import('native:network').Resource | undefined} */
function resolve(text) {
  const parts = parse(text);
  if (!parts) return undefined;
  const url = serialize({ ...parts, fragment: null });
  const [, type, base64, escaped] =
    /^data:([a-z\d.+-]+\/[a-z\d.+-]+(?:;charset=[\w-]+)?)?(;base64)?,(.*)/.exec(url) ?? unsupported('an unusual data: URL');
  const data = toBinary(escaped);
  if (base64 && (/[^a-z\d+/]/i.test(data.replace(/==?$/, '')) || data.length % 4)) unsupported('an unusual data: URL');
  const buffer = encoders[base64 ? 'base64' : 'latin1'](data);
  return { url, status: 200, type: type ?? 'text/plain;charset=US-ASCII', buffer };
}

module.exports = { resolve };
