// Looking up a name on a machine that is offline: it knows localhost, and no name server answers.
const { submit } = require('native:pool');
const { process } = require('native:process');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { isIP } = require('../net/address');
const { badType, badValue, validateBoolean, validateString } = require('../validators');

/** @typedef {{ address: string | null, family: number }} Address */
/** @typedef {{ hostname: string, family: number, all: boolean }} Query */

const HINTS = { ADDRCONFIG: 32, ALL: 16, V4MAPPED: 8 };
const EAI_AGAIN = -3001;

let hasWarned = false;

/** @type {(options: any) => void} */
function checkOptions(options) {
  if (options !== undefined && typeof options !== 'object' && typeof options !== 'number') {
    throw badType('options', ['integer', 'object'], options);
  }
  for (const name of ['all', 'verbatim']) validateBoolean(options?.[name] ?? false, `options.${name}`);
}

/** @type {(options: any) => number} */
function familyOf(options) {
  const isBare = typeof options !== 'object';
  const given = (isBare ? options : options?.family) ?? 0;
  const family = traits.LOOKUP_CHECKS_OPTIONS ? ({ IPv4: 4, IPv6: 6 }[String(given)] ?? given) : given >>> 0;
  if ([0, 4, 6].includes(family)) return family;
  if (!traits.LOOKUP_CHECKS_OPTIONS) unsupported(`dns.lookup with the family ${family}`);
  throw badValue(isBare ? 'family' : 'options.family', family, 'must be one of: 0, 4, 6');
}

/** @type {(hostname: any, options: any) => Query} */
function parseQuery(hostname, options) {
  if (hostname) validateString(hostname, 'hostname');
  if (traits.LOOKUP_CHECKS_OPTIONS) checkOptions(options);
  if (options?.hints & ~(HINTS.ADDRCONFIG | HINTS.ALL | HINTS.V4MAPPED)) unsupported('dns.lookup with unknown hints');
  return { hostname, family: familyOf(options), all: options?.all === true };
}

/** @type {(query: Query) => Address[]} */
function answerEmptyName({ hostname, family, all }) {
  if (traits.EMPTY_HOSTNAME_THROWS) throw badValue('hostname', hostname, 'must be a non-empty string');
  if (traits.EMPTY_HOSTNAME_WARNS && !hasWarned) {
    hasWarned = true;
    const message = `The provided hostname "${hostname}" is not a valid hostname, and is supported in the dns module solely for compatibility.`;
    process.emitWarning(message, 'DeprecationWarning', 'DEP0118');
  }
  return all ? [] : [{ address: null, family: family || 4 }];
}

/** @type {(query: Query) => Address[] | undefined} The answer, if it takes no trip to the pool. */
function answerAtOnce(query) {
  if (!query.hostname) return answerEmptyName(query);
  const family = isIP(query.hostname);
  return family ? [{ address: query.hostname, family }] : undefined;
}

/** @param {string} hostname */
function offlineError(hostname) {
  const code = 'EAI_AGAIN';
  const errno = traits.LOOKUP_ERRNO_IS_NUMBER ? EAI_AGAIN : code;
  return Object.assign(new Error(`getaddrinfo ${code} ${hostname}`), { errno, code, syscall: 'getaddrinfo', hostname });
}

/** @type {(query: Query, found: (addresses: Address[]) => void, failed: (error: Error) => void) => void} */
function askResolver({ hostname, family }, found, failed) {
  if (/^[\d.]+$/.test(hostname)) unsupported('dns.lookup of a number that is not a full address');
  const loopback = family === 6 ? { address: '::1', family } : { address: '127.0.0.1', family: 4 };
  submit(1, () => (hostname.toLowerCase() === 'localhost' ? found([loopback]) : failed(offlineError(hostname))));
}

// Each name has one address, so the order changes no answer.
let order = traits.DNS_ORDER_IS_VERBATIM ? 'verbatim' : 'ipv4first';

const getDefaultResultOrder = () => order;

/** @param {string} value */
function setDefaultResultOrder(value) {
  if (value !== 'verbatim' && value !== 'ipv4first') unsupported(`dns.setDefaultResultOrder with ${String(value)}`);
  order = value;
}

module.exports = { answerAtOnce, askResolver, getDefaultResultOrder, HINTS, parseQuery, setDefaultResultOrder };
