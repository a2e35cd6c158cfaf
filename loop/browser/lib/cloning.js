// A page's side of structured cloning: its errors, its own objects, and structuredClone().
const { kindOf } = require('native:inspect');
const { clone, nameOf } = require('../../web/clone');
const { about, domException, either, isIterable, requireArguments, toDictionary, toSequence } = require('./idl');

/** @typedef {import('../../web/clone').Message} Message */

/** @type {WeakMap<object, import('../../web/endpoint').Endpoint>} by port */
const endpoints = new WeakMap();

/** @type {readonly object[]} */
const NO_PORTS = Object.freeze([]);

const NOT_LISTABLE = 'invalid transferable array for structured clone';
const LISTED_TWICE = 'duplicate transferable for structured clone';

/** Chrome's words, in which # is the place in the transfer list, and Firefox's. */
const MESSAGES = {
  detached: ['An ArrayBuffer is detached and could not be cloned.', 'ArrayBuffer object could not be cloned.'],
  'unlisted port': ['A MessagePort could not be cloned because it was not transferred.', 'MessagePort object could not be cloned.'],
  'not transferable': ['Value at index # does not have a transferable type.', NOT_LISTABLE],
  'detached transfer': ['ArrayBuffer at index # is already detached.', 'attempting to access detached ArrayBuffer'],
  'duplicate buffer': ['ArrayBuffer at index # is a duplicate of an earlier ArrayBuffer.', LISTED_TWICE],
  'duplicate port': ['Message port at index # is a duplicate of an earlier port.', LISTED_TWICE],
  'closed port': ['Port at index # is already neutered.', NOT_LISTABLE],
  'own port': ['Port at index # contains the source port.', 'The object could not be cloned.'],
};

/**
 * The name of the web's interface that an object implements, if any. Its prototype has a fixed tag.
 * @param {object} value
 */
function interfaceOf(value) {
  for (let step = Object.getPrototypeOf(value); step && step !== Object.prototype; step = Object.getPrototypeOf(step)) {
    const tag = Object.getOwnPropertyDescriptor(step, Symbol.toStringTag);
    if (tag?.writable === false && typeof tag.value === 'string' && tag.value in globalThis) return tag.value;
  }
  return undefined;
}

/** @param {any} value */
function describeUncloneable(value) {
  if (value === globalThis) return ['#<Window> could not be cloned.', 'Proxy object could not be cloned.'];
  const asV8 = `${nameOf(value)} could not be cloned.`;
  if (typeof value === 'symbol') return [asV8, 'unsupported type for structured data'];
  const kind = typeof value === 'function' ? 'Function' : kindOf(value);
  const name = /^(Function|Proxy|Promise|Weak.*|.* Iterator|.*Generator)$/.test(kind) ? undefined : interfaceOf(value);
  const named = `${name ?? kind} object could not be cloned.`;
  return [name ? named : asV8, named];
}

/** @type {(api: string, transfer: unknown[]) => import('../../web/types').CloneHost} */
const hostFor = (api, transfer) => ({
  error(fault, value) {
    const index = `${transfer.lastIndexOf(value)}`;
    const [chrome, firefox] =
      fault === 'uncloneable' ? describeUncloneable(value) : MESSAGES[fault].map((text) => text.replace('#', index));
    return domException(either(about(api, chrome), firefox), 'DataCloneError');
  },

  copyOwn(/** @type {any} */ value) {
    const kind = kindOf(value);
    if (kind === 'DOMException') return domException(value.message, value.name);
    if (kind === 'Object' && interfaceOf(value)) throw this.error('uncloneable', value);
    return undefined;
  },

  isPinned: () => false,
  endpointOf: (value) => endpoints.get(value),
  blankPort: () => require('./port').blankPort(),
});

/** @type {(api: string, given: unknown) => object[]} */
function readTransfer(api, given) {
  const list = given === undefined ? [] : toSequence(api, given);
  if (list.every((item) => Object(item) === item)) return list;
  const chrome = "Failed to read the 'transfer' property from 'StructuredSerializeOptions': Failed to convert value to 'object'.";
  throw new TypeError(about(api, chrome, "Element of 'transfer' member of StructuredSerializeOptions is not an object."));
}

/**
 * An argument that is a transfer list, or options that may have one.
 * @type {(api: string, given: unknown) => object[]}
 */
const readListOrOptions = (api, given) => readTransfer(api, isIterable(given) ? given : toDictionary(api, given).transfer);

/** @type {(api: string, value: unknown, transfer?: object[], source?: object) => Message} */
function pack(api, value, transfer = [], source = undefined) {
  if (!transfer.length && Object(value) !== value && typeof value !== 'symbol') return { value, ports: [] };
  return clone(hostFor(api, transfer), value, transfer, source);
}

/**
 * Gives the ports in a message their endpoints.
 * @param {Message} message
 */
const unpackPorts = ({ ports }) =>
  ports.length ? Object.freeze(ports.map(({ port, endpoint }) => require('./port').receive(port, endpoint))) : NO_PORTS;

/** @type {(value: unknown, options?: unknown) => unknown} */
function structuredClone(value, options = undefined) {
  const api = 'Window.structuredClone';
  requireArguments(api, arguments.length);
  const message = pack(api, value, readTransfer(api, toDictionary(api, options).transfer));
  unpackPorts(message);
  return message.value;
}

module.exports = { endpoints, pack, readListOrOptions, readTransfer, structuredClone, unpackPorts };
