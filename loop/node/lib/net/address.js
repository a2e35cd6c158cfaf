// IP addresses as text.
const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.(?!$)|$)){4}$/;
const GROUP = /^[\da-f]{1,4}$/i;
const ZONE = /%[\da-z.:-]+$/i;
const MAPPED = '::ffff:';

/** @param {unknown} text */
const isIPv4 = (text) => IPV4.test(`${text}`);

/**
 * The eight groups of an IPv6 address, or null.
 * @param {string} text
 */
function groupsOf(text) {
  const cut = text.lastIndexOf(':') + 1;
  if (cut === 0) return null;
  if (isIPv4(text.slice(cut))) {
    const [a, b, c, d] = text.slice(cut).split('.').map(Number);
    text = `${text.slice(0, cut)}${(a * 256 + b).toString(16)}:${(c * 256 + d).toString(16)}`;
  }
  const [head, tail, extra] = text.split('::').map((half) => (half ? half.split(':') : []));
  const missing = 8 - head.length - (tail?.length ?? 0);
  if (extra || (tail ? missing < 1 : missing !== 0)) return null;
  const groups = [...head, ...Array(missing).fill('0'), ...(tail ?? [])];
  return groups.every((group) => GROUP.test(group)) ? groups.map((group) => parseInt(group, 16)) : null;
}

/** @param {unknown} text */
const isIPv6 = (text) => groupsOf(`${text}`.replace(ZONE, '')) !== null;

/** @param {unknown} text */
function isIP(text) {
  if (isIPv4(text)) return 4;
  return isIPv6(text) ? 6 : 0;
}

/**
 * The one spelling of a loopback or wildcard address, in which IPv4 is never mapped. Null for any other address.
 * @param {string} address
 * @returns {string | null}
 */
function localForm(address) {
  if (isIPv4(address)) return address === '0.0.0.0' || address.startsWith('127.') ? address : null;
  const groups = groupsOf(address.replace(ZONE, ''));
  if (!groups || groups.slice(0, 5).some(Boolean)) return null;
  const [mark, high, low] = groups.slice(5);
  if (mark === 0xffff) return localForm([high >> 8, high & 255, low >> 8, low & 255].join('.'));
  if (mark || high || low > 1) return null;
  return low ? '::1' : '::';
}

/**
 * How a socket of `family` shows an address that is in its local form.
 * @param {{ host: string, port: number }} place
 * @param {number} family
 */
function describe({ host, port }, family) {
  return { address: family === 6 && !host.includes(':') ? MAPPED + host : host, family: `IPv${family}`, port };
}

module.exports = { describe, isIP, isIPv4, isIPv6, localForm };
