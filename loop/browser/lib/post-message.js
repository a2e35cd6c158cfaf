// window.postMessage.
const { messageAt, origin, queueAtWindow } = require('native:messages');
const { pack, readTransfer, unpackPorts } = require('./cloning');
const { about, domException, either, requireArguments, toDictionary } = require('./idl');

const API = 'Window.postMessage';

/** @param {string} target */
function isOwnOrigin(target) {
  if (target === '*' || target === '/' || target === origin) return true;
  const { URL } = require('../../web/url');
  try {
    return new URL(target).origin === origin;
  } catch {
    const chrome = about(API, `Invalid target origin '${target}' in a call to 'postMessage'.`);
    throw domException(either(chrome, 'An invalid or illegal string was specified'), 'SyntaxError');
  }
}

/** @param {import('../../web/clone').Message} message */
function* deliver(message) {
  yield messageAt(globalThis, message.value, unpackPorts(message), origin, globalThis);
}

/** @type {(value: unknown, second?: unknown, third?: unknown) => void} */
function postMessage(value, second = undefined, third = undefined) {
  requireArguments(API, arguments.length);
  const hasOptions = arguments.length < 3 && (second == null || Object(second) === second);
  const { transfer, targetOrigin = '/' } = hasOptions ? toDictionary(API, second) : { transfer: third, targetOrigin: `${second}` };
  const list = readTransfer(API, transfer);
  const arrives = isOwnOrigin(`${targetOrigin}`);
  const message = pack(API, value, list);
  if (arrives) queueAtWindow(deliver(message));
}

module.exports = { postMessage };
