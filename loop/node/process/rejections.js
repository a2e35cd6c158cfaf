// What Node says of a rejection that no listener hears.
const { process } = require('native:process');

const CAUSES =
  'This error originated either by throwing inside of an async function without a catch block, ' +
  'or by rejecting a promise which was not handled with .catch().';
let hasWarnedOfDeprecation = false;

/**
 * As V8 describes a value without running the program's code.
 * @param {unknown} value
 */
function describe(value) {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  const { toString, constructor } = Object.getPrototypeOf(value) || {};
  return toString === Object.prototype.toString ? `#<${constructor.name}>` : Object.prototype.toString.call(value);
}

/** @param {unknown} reason */
exports.toError = (reason) => {
  if (typeof reason === 'object' && reason !== null && Object.prototype.hasOwnProperty.call(reason, 'stack')) return reason;
  const error = new Error(`${CAUSES} The promise rejected with the reason "${describe(reason)}".`);
  return Object.assign(error, { code: 'ERR_UNHANDLED_REJECTION', name: 'UnhandledPromiseRejection' });
};

/**
 * @param {unknown} reason
 * @param {number} id
 */
exports.warnUnhandled = (reason, id) => {
  const name = 'UnhandledPromiseRejectionWarning';
  process.emitWarning((reason instanceof Error && reason.stack) || describe(reason), name);
  process.emitWarning(`Unhandled promise rejection. ${CAUSES} (rejection id: ${id})`, name);
  if (hasWarnedOfDeprecation) return;
  hasWarnedOfDeprecation = true;
  process.emitWarning(
    'Unhandled promise rejections are deprecated. In the future, promise rejections that are not handled ' +
      'will terminate the Node.js process with a non-zero exit code.',
    'DeprecationWarning',
    'DEP0018',
  );
};

/** @param {number} id */
exports.warnHandled = (id) => {
  const warning = new Error(`Promise rejection was handled asynchronously (rejection id: ${id})`);
  process.emitWarning(Object.assign(warning, { name: 'PromiseRejectionHandledWarning', id }));
};
