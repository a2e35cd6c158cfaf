// The errors of sockets and servers.
const traits = require('native:traits');
const { codedError, inspect } = require('../errors');
const SYSTEM_ERRORS = require('../errors/system');

/** @typedef {{ address: string, port?: number }} Target */

/** @param {string} code */
const errnoOf = (code) => (traits.NET_ERRNO_IS_CODE ? code : SYSTEM_ERRORS[code][0]);

/** @type {(target: Target) => [string, Target]} */
const show = ({ address, port }) => (port ? [`${address}:${port}`, { address, port }] : [address, { address }]);

/** @type {(code: string, syscall: string, target?: Target, local?: string) => Error} */
function systemError(code, syscall, target, local) {
  const [place, fields] = target ? show(target) : [];
  const message = [syscall, code, place, local && `- Local (${local})`].filter(Boolean).join(' ');
  return Object.assign(new Error(message), { errno: errnoOf(code), code, syscall }, fields);
}

/** @type {(code: string, target: Target) => Error} */
function listenError(code, target) {
  const [place, fields] = show(target);
  const error = new Error(`listen ${code}: ${SYSTEM_ERRORS[code][1]} ${place}`);
  return Object.assign(error, { code, errno: errnoOf(code), syscall: 'listen' }, fields);
}

/** @type {(port: string | number, name: string) => Error} */
function badPort(port, name) {
  const shown = traits.NET_BAD_PORT_SHOWS_TYPE ? `type ${typeof port} (${inspect(port)})` : port;
  const subject = traits.NET_BAD_PORT_IS_NAMED ? name : 'Port';
  return codedError(RangeError, 'ERR_SOCKET_BAD_PORT', `${subject} should be >= 0 and < 65536. Received ${shown}.`);
}

/** @type {(family: unknown, options: Record<string, any>) => Error} */
function badFamily(family, { host, port }) {
  const message = `Invalid address family: ${family} ${host}:${port}`;
  return Object.assign(codedError(RangeError, 'ERR_INVALID_ADDRESS_FAMILY', message), { host, port });
}

/** @param {unknown} address */
const badAddress = (address) => codedError(TypeError, 'ERR_INVALID_IP_ADDRESS', `Invalid IP address: ${address}`);

/** @param {{ code: string }[]} failures */
function allFailed(failures) {
  const { AggregateError } = /** @type {any} */ (globalThis);
  return Object.assign(new AggregateError(failures), { code: failures[0].code });
}

const MESSAGES = {
  ERR_SERVER_ALREADY_LISTEN: 'Listen method has been called more than once without closing.',
  ERR_SERVER_NOT_RUNNING: 'Server is not running.',
  ERR_SOCKET_CLOSED: 'Socket is closed',
  ERR_SOCKET_CLOSED_BEFORE_CONNECTION: 'Socket closed before the connection was established',
};

/** @param {keyof typeof MESSAGES} code */
const stateError = (code) => codedError(Error, code, MESSAGES[code]);

const missingPort = () =>
  codedError(TypeError, 'ERR_MISSING_ARGS', 'The "options" or "port" or "path" argument must be specified');

/** @param {Record<string, any>} options */
function badListenOptions(options) {
  const { badValue } = require('../validators');
  if (traits.NET_LISTEN_ASKS_FOR_PORT && !('port' in options || 'path' in options)) {
    return badValue('options', options, 'must have the property "port" or "path"');
  }
  if (!traits.NET_BAD_OPTIONS_ARE_OPT_VALUE) return badValue('options', options);
  return codedError(TypeError, 'ERR_INVALID_OPT_VALUE', `The value "${inspect(options)}" is invalid for option "options"`);
}

module.exports = {
  allFailed,
  badAddress,
  badFamily,
  badListenOptions,
  badPort,
  listenError,
  missingPort,
  stateError,
  systemError,
};
