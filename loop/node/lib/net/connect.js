// The way of a socket from a host's name to a connection.
const { nextTick } = require('native:process');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { badType, validateBoolean, validateFunction, validateInteger, validateNumber, validateString } =
  require('../validators');
const { isIP } = require('./address');
const { toPort } = require('./arguments');
const network = require('./network');

const errors = () => require('./errors');

/** @typedef {{ address: string, family: number }} Address */

let selectsFamily = Boolean(traits.NET_SELECTS_FAMILY_BY_DEFAULT);
let attemptTimeout = traits.NET_LONG_ATTEMPTS ? 500 : 250;

/** @type {(value: unknown, name: string) => void} */
const validateAttemptTimeout = (value, name) => validateInteger(value, name, 1, 2 ** 31 - 1);

const familyDefaults = {
  getDefaultAutoSelectFamily: () => selectsFamily,
  /** @param {boolean} value */
  setDefaultAutoSelectFamily(value) {
    validateBoolean(value, 'value');
    selectsFamily = value;
  },
  getDefaultAutoSelectFamilyAttemptTimeout: () => attemptTimeout,
  /** @param {number} value */
  setDefaultAutoSelectFamilyAttemptTimeout(value) {
    validateAttemptTimeout(value, 'value');
    attemptTimeout = Math.max(value, 10);
  },
};

/** @param {Address} candidate */
const isUsable = ({ address, family }) => isIP(address) !== 0 && (family === 4 || family === 6);

/**
 * The distinct usable addresses, with the two families taking turns.
 * @param {Address[]} found
 */
function inTurns(found) {
  const usable = [...new Map(found.filter(isUsable).map((each) => [each.address, each])).values()];
  const first = usable.filter(({ family }) => family === usable[0].family);
  const second = usable.filter(({ family }) => family !== usable[0].family);
  return usable.reduce((all, _, index) => all.concat(first[index] ?? [], second[index] ?? []), usable.slice(0, 0));
}

class Dialer {
  /**
   * @param {any} socket
   * @param {Record<string, any>} options
   */
  constructor(socket, options) {
    const { localAddress, localPort, port = 0 } = options;
    this.socket = socket;
    this.options = options;
    this.host = options.host || 'localhost';
    if (traits.NET_CHECKS_HOST) validateString(this.host, 'options.host');
    if (localAddress && !isIP(localAddress)) throw errors().badAddress(localAddress);
    if (localPort) validateNumber(localPort, 'options.localPort');
    if (typeof port !== 'number' && typeof port !== 'string') throw badType('options.port', ['number', 'string'], port);
    this.port = toPort(port, 'Port');
    this.selectsFamily = traits.NET_CAN_SELECT_FAMILY && this.#readSelection();
  }

  #readSelection() {
    const selects = this.options.autoSelectFamily ?? selectsFamily;
    validateBoolean(selects, 'options.autoSelectFamily');
    validateAttemptTimeout(this.options.autoSelectFamilyAttemptTimeout ?? 1, 'options.autoSelectFamilyAttemptTimeout');
    return selects;
  }

  start() {
    const family = isIP(this.host);
    if (!family) return this.#lookUp();
    nextTick(() => this.socket.connecting && this.#dial([{ address: this.host, family }]));
  }

  #lookUp() {
    const { options, host } = this;
    if (options.lookup) validateFunction(options.lookup, 'options.lookup');
    const family = traits.NET_CAN_SELECT_FAMILY && /^IPv[46]$/.test(options.family) ? +options.family[3] : options.family;
    const isOpen = family !== 4 && family !== 6;
    const hints = options.hints || (isOpen ? require('../dns').ADDRCONFIG : 0);
    const lookup = options.lookup || require('../dns').lookup;
    this.socket._host = host;
    if (isOpen && this.selectsFamily && !options.localAddress) {
      lookup(host, { family, hints, all: true }, this.#foundAll.bind(this));
    } else {
      lookup(host, { family, hints }, this.#foundOne.bind(this));
    }
  }

  /** @type {(error: any, address: string, family: number) => void} */
  #foundOne(error, address, family) {
    const { host, port } = this.options;
    this.socket.emit('lookup', error, address, family, this.host);
    if (!this.socket.connecting) return;
    if (error && traits.NET_LOOKUP_ERROR_HAS_PORT) {
      Object.assign(error, { host, port, message: `${error.message} ${host}:${port}` });
    }
    this.#proceed(error, [{ address, family }]);
  }

  /** @type {(error: unknown, found: Address[]) => void} */
  #foundAll(error, found) {
    for (const { address, family } of error ? [/** @type {Address} */ ({})] : Array.from(found)) {
      if (this.socket.connecting) this.socket.emit('lookup', error, address, family, this.host);
    }
    if (this.socket.connecting) this.#proceed(error, found);
  }

  /** @type {(error: unknown, found: Address[]) => void} */
  #proceed(error, found) {
    const candidates = error ? [] : inTurns(Array.from(found));
    if (candidates.length) {
      if (candidates.length > 1) this.socket.autoSelectFamilyAttemptedAddresses = [];
      this.socket._unrefTimer();
      return this.#dial(candidates);
    }
    error ||= isIP(found[0].address)
      ? errors().badFamily(found[0].family, this.options)
      : errors().badAddress(found[0].address);
    nextTick(() => this.socket.destroy(error));
  }

  /**
   * Tries the next of the candidates. Loopback answers at once, so no attempt times out.
   * @type {(candidates: Address[], failures?: any[]) => void}
   */
  #dial(candidates, failures = []) {
    const { socket } = this;
    const candidate = candidates[failures.length];
    if (candidates.length > 1) socket.autoSelectFamilyAttemptedAddresses.push(`${candidate.address}:${this.port}`);
    this.#attempt(candidate, (error, isAnswer) => {
      if (isAnswer && candidates.length === 1) socket.connecting = false;
      if (isAnswer || candidates.length > 1) this.#announce('connectionAttemptFailed', candidate, error);
      if (candidates.length === 1) return socket.destroy(error);
      if (failures.push(error) === candidates.length) return socket.destroy(errors().allFailed(failures));
      if (!socket.connecting) return;
      socket._renewHandle();
      this.#dial(candidates, failures);
    });
  }

  /** @type {(event: string, candidate: Address, ...rest: unknown[]) => void} */
  #announce(event, { address, family }, ...rest) {
    if (traits.NET_ANNOUNCES_ATTEMPTS) this.socket.emit(event, address, this.port, family, ...rest);
  }

  /** @type {(candidate: Address, fail: (error: Error, isAnswer?: boolean) => void) => void} */
  #attempt(candidate, fail) {
    const { socket, port } = this;
    const { address, family } = candidate;
    const { localAddress, localPort } = this.options;
    const local = { address: localAddress || (family === 6 ? '::' : '0.0.0.0'), port: localPort || 0 };
    if (socket._handle.endpoint) unsupported('net.Socket.connect on a socket that is in use');
    if (isIP(local.address) !== family) return fail(errors().systemError('EINVAL', 'bind', local));
    const from = localAddress || localPort ? network.bind(local.address, local.port) : undefined;
    if (typeof from === 'string') return fail(errors().systemError(from, 'bind', local));
    this.#announce('connectionAttempt', candidate);
    if (socket.destroyed) return;
    const endpoint = network.connect(address, port, from);
    const origin = `${local.address}:${from?.port ?? 0}`;
    if (typeof endpoint === 'string') return fail(errors().systemError(endpoint, 'connect', { address, port }, origin));
    socket._handle.open(endpoint, family, (/** @type {string} */ code) => {
      if (socket.destroyed || code === 'ECANCELED') return;
      if (!code) return socket._connected();
      const error = errors().systemError(code, 'connect', { address, port }, localPort && origin);
      fail(Object.assign(error, localPort && { localAddress: local.address, localPort }), true);
    });
  }
}

module.exports = { Dialer, familyDefaults };
