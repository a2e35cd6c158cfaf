// The host parser of the URL Standard. Each function gives the host's usual text, or null if it is none.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { decode, encode } = require('./percent');

/** @param {string} part */
function numberOf(part) {
  if (/^0x[\da-f]*$/.test(part)) return parseInt(`0${part.slice(2)}`, 16);
  if (/^0[0-7]*$/.test(part)) return parseInt(part, 8);
  return /^[1-9]\d*$/.test(part) ? Number(part) : NaN;
}

/** @param {string} text */
function parseIpv4(text) {
  const numbers = text.replace(/\.$/, '').split('.').map(numberOf);
  const last = Number(numbers.pop());
  if (numbers.length > 3 || !numbers.every((number) => number < 256) || !(last < 256 ** (4 - numbers.length))) {
    return traits.URL_PARSER_IS_OLD ? unsupported('a URL whose host ends in a number but is no address') : null;
  }
  const address = numbers.reduce((sum, number, i) => sum + number * 256 ** (3 - i), last);
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join('.');
}

/** @param {string} text */
function parseIpv6(text) {
  const plain = text.replace(/(?<=:)(0|[1-9]\d{0,2})(\.(0|[1-9]\d{0,2})){3}$/, (dotted) => {
    const [a, b, c, d] = dotted.split('.').map(Number);
    return Math.max(a, b, c, d) > 255 ? dotted : `${(a * 256 + b).toString(16)}:${(c * 256 + d).toString(16)}`;
  });
  const [head, tail, extra] = plain.split('::').map((half) => (half ? half.split(':') : []));
  const gap = 8 - head.length - (tail?.length ?? 0);
  if (extra || (tail ? gap < 1 : gap !== 0)) return null;
  const pieces = [...head, ...Array(gap).fill('0'), ...(tail ?? [])];
  if (!pieces.every((piece) => /^[\da-f]{1,4}$/i.test(piece))) return null;
  const full = pieces.map((piece) => parseInt(piece, 16).toString(16)).join(':');
  const longest = (full.match(/\b0(:0\b)+/g) ?? []).sort().pop();
  return `[${longest ? full.replace(new RegExp(`(^|:)${longest}(:|$)`), '::') : full}]`;
}

/** @type {(text: string, isSpecial: boolean) => string | null} */
module.exports = function parseHost(text, isSpecial) {
  if (text[0] === '[') return text.endsWith(']') ? parseIpv6(text.slice(1, -1)) : null;
  const host = isSpecial ? decode(text) : text;
  if (traits.URL_PARSER_STRAYS && /[ <>^|*"`{}]/.test(host)) unsupported('a URL with punctuation in its host');
  if (/[\0 #/:<>?@[\\\]^|]/.test(host)) return null;
  if (!isSpecial) return encode(host);
  if (/[\x80-\uffff]|(^|\.)xn--/i.test(host)) unsupported('a URL with an international domain name (IDNA)');
  if (host === '' || /[^ -~]|%/.test(host)) return null;
  const domain = host.toLowerCase();
  return /(^|\.)(\d+|0x[\da-f]*)\.?$/.test(domain) ? parseIpv4(domain) : domain;
};
