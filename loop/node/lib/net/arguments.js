// What listen and connect accept, and what sockets and servers share.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { validateNumber } = require('../validators');

/** @param {unknown} value */
const isPath = (value) => typeof value === 'string' && !(Number(value) >= 0);

/**
 * @param {any[]} args
 * @returns {[Record<string, any>, Function | null]}
 */
function normalizeArgs(args) {
  const [first, second] = args;
  const last = args[args.length - 1];
  const callback = typeof last === 'function' ? last : null;
  if (args.length === 0) return [{}, null];
  if (typeof first === 'object' && first !== null) return [first, callback];
  if (isPath(first)) return [{ path: first }, callback];
  return [typeof second === 'string' ? { port: first, host: second } : { port: first }, callback];
}

/** @type {(port: string | number, name: string) => number} */
function toPort(port, name) {
  const number = Number(port);
  if (`${port}`.trim() !== '' && number === (number & 0xffff)) return number & 0xffff;
  throw require('./errors').badPort(port, name);
}

/** @type {(api: string, options: Record<string, any>, names: string[]) => void} */
function refuseOptions(api, options, names) {
  for (const name of names) {
    if ((options[name] ?? false) !== false) unsupported(`${api} with ${name}`);
  }
}

/** @param {Record<string, any>} options */
function validateKeepAliveDelay({ keepAliveInitialDelay }) {
  if (traits.NET_TAKES_TCP_OPTIONS && keepAliveInitialDelay !== undefined) {
    validateNumber(keepAliveInitialDelay, 'options.keepAliveInitialDelay');
  }
}

module.exports = { normalizeArgs, refuseOptions, toPort, validateKeepAliveDelay };
