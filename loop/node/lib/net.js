// The net module.
const { isIP, isIPv4, isIPv6 } = require('./net/address');
const { normalizeArgs } = require('./net/arguments');
const { familyDefaults } = require('./net/connect');
const Server = require('./net/server');
const Socket = require('./net/socket');

/** @param {any[]} args */
function connect(...args) {
  const [options, callback] = normalizeArgs(args);
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(options, callback);
}

/** @type {(options?: unknown, listener?: unknown) => unknown} */
const createServer = (options, listener) => new Server(options, listener);

module.exports = {
  _normalizeArgs: normalizeArgs,
  connect,
  createConnection: connect,
  createServer,
  isIP,
  isIPv4,
  isIPv6,
  Server,
  Socket,
  Stream: Socket,
  ...familyDefaults,
};
