// Node's side of structured cloning: its errors, its own objects, and structuredClone().
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { clone, nameOf } = require('../../../web/clone');

const pinned = new WeakSet();
const uncloneable = new WeakSet();
/** @type {WeakMap<object, import('../../../web/endpoint').Endpoint>} by port */
const endpoints = new WeakMap();

/** Objects whose copies depend on internals of Node's that we lack. */
const OPAQUE = /^(Blob|File|CryptoKey|KeyObject|Headers|Request|Response|(Readable|Writable|Transform)Stream)$/;

/** @type {(message: string, code?: string) => Error} */
const typeError = (message, code = 'ERR_INVALID_ARG_TYPE') => require('../errors').codedError(TypeError, code, message);

/** @param {string} message */
const cloneError = (message) => new (require('./dom-exception').DOMException)(message, 'DataCloneError');

const DETACHED = traits.DETACHED_IS_CALLED_NEUTERED ? 'neutered' : 'detached';
const MESSAGES = {
  detached: `An ArrayBuffer is ${DETACHED} and could not be cloned.`,
  'unlisted port': 'Object that needs transfer was found in message but not listed in transferList',
  'not transferable': 'Found invalid value in transferList.',
  'detached transfer': 'Cannot transfer object of unsupported type.',
  'duplicate buffer': 'Transfer list contains duplicate ArrayBuffer',
  'duplicate port': 'Transfer list contains duplicate MessagePort',
  'closed port': 'MessagePort in transfer list is already detached',
  'own port': 'Transfer list contains source port',
};

/** @type {import('../../../web/types').CloneHost} */
const host = {
  error(fault, value) {
    if (fault === 'uncloneable') return cloneError(`${nameOf(value)} could not be cloned.`);
    if (fault === 'not transferable' && OPAQUE.test(value?.[Symbol.toStringTag])) {
      unsupported(`transferring a ${value[Symbol.toStringTag]}`);
    }
    if (!traits.CLONE_ERRORS_ARE_STANDARD && fault === 'not transferable') {
      return typeError('Found invalid object in transferList', 'ERR_INVALID_TRANSFER_OBJECT');
    }
    if (!traits.CLONE_ERRORS_ARE_STANDARD && fault === 'unlisted port') {
      const what = traits.ONLY_PORTS_NEED_TRANSFER ? 'MESSAGE_PORT' : 'TRANSFERABLE';
      return typeError(MESSAGES[fault], `ERR_MISSING_${what}_IN_TRANSFER_LIST`);
    }
    return cloneError(MESSAGES[fault]);
  },

  copyProxy(/** @type {object} */ value) {
    if (value !== require('../../process/env').env) return undefined;
    if (!traits.ENV_CAN_BE_CLONED) throw cloneError('Cannot transfer object of unsupported type.');
    return { ...value };
  },

  copyOwn(/** @type {any} */ value) {
    const tag = value[Symbol.toStringTag];
    if (uncloneable.has(value) || (traits.CLONE_ERRORS_ARE_STANDARD && (tag === 'URL' || tag === 'URLSearchParams'))) {
      throw cloneError('Cannot clone object of unsupported type.');
    }
    if (typeof tag === 'string' && OPAQUE.test(tag)) unsupported(`cloning a ${tag}`);
    if (tag === 'AbortSignal' && traits.SIGNAL_NEEDS_TRANSFER) throw host.error('unlisted port', value);
    if (tag !== 'DOMException') return undefined;
    if (!traits.CLONE_ERRORS_ARE_STANDARD) return {};
    const { DOMException } = require('./dom-exception');
    return Object.assign(new DOMException(value.message, value.name), { stack: value.stack });
  },

  isPinned: (buffer) => pinned.has(buffer),
  endpointOf: (value) => endpoints.get(value),
  blankPort: () => require('./port').blankPort(),
};

/** @param {any} value */
const isIterable = (value) => Object(value) === value && typeof value[Symbol.iterator] === 'function';

/**
 * The second argument of postMessage(): a list, or options that may have one.
 * @param {any} given
 */
function transferList(given) {
  if (given == null) return [];
  if (Object(given) !== given) throw typeError('Optional transferList argument must be an iterable');
  const list = isIterable(given) ? given : given.transfer;
  if (list === undefined) return [];
  if (!isIterable(list)) throw typeError('Optional options.transfer argument must be an iterable');
  return [...list];
}

/** @param {any} options */
function strictTransferList(options) {
  const prefix = "Failed to execute 'structuredClone': ";
  if (options != null && Object(options) !== options) {
    throw typeError(`${prefix}Options cannot be converted to a dictionary`);
  }
  const { transfer = [] } = options ?? {};
  const isReworded = traits.WEB_IDL_ERRORS_ARE_REWORDED;
  if (!isIterable(transfer)) {
    throw typeError(`${prefix}transfer in Options ${isReworded ? 'cannot' : 'can not'} be converted to sequence.`);
  }
  const list = [...transfer];
  const bad = list.findIndex((item) => Object(item) !== item);
  if (bad < 0) return list;
  throw typeError(isReworded ? `${prefix}transfer in Options[${bad}] is not an object.` : 'Value is not an object');
}

/** @param {any} options */
function looseTransferList(options) {
  if (traits.STRUCTURED_CLONE_IS_NATIVE && options != null && Object(options) !== options) {
    throw typeError('The options argument must be either an object or undefined');
  }
  return transferList(options?.transfer);
}

/**
 * Gives the ports in a message their endpoints.
 * @param {import('../../../web/clone').Message} message
 */
const unpackPorts = ({ ports }) => ports.map(({ port, endpoint }) => require('./port').attach(port, endpoint));

/** @type {(value: unknown, options?: unknown) => unknown} */
function structuredClone(value, options = undefined) {
  if (arguments.length === 0) {
    const missing = 'The value argument must be specified';
    if (traits.STRUCTURED_CLONE_IS_NATIVE) throw typeError(missing, 'ERR_MISSING_ARGS');
    require('./interface').requireArguments(0, traits.CLONE_ERRORS_ARE_STANDARD ? missing : 'value');
  }
  const transfer = traits.CLONE_ERRORS_ARE_STANDARD ? strictTransferList(options) : looseTransferList(options);
  const message = clone(host, value, transfer);
  unpackPorts(message);
  return message.value;
}

/** @type {(value: unknown, transfer?: unknown, source?: object) => import('../../../web/clone').Message} */
const pack = (value, transfer, source) => clone(host, value, transferList(transfer), source);

module.exports = { endpoints, pack, pinned, structuredClone, typeError, uncloneable, unpackPorts };
