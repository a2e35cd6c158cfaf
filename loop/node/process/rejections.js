// What Node says of a rejection that no listener hears.
const traits = require('native:traits');
const { process, nextTick } = require('native:process');
const { describe } = require('../../inspect/quiet');

const CAUSES =
  'This error originated either by throwing inside of an async function without a catch block, ' +
  'or by rejecting a promise which was not handled with .catch().';
const ADVICE =
  'To terminate the node process on unhandled promise rejection, use the CLI flag `--unhandled-rejections=strict` ' +
  '(see https://nodejs.org/api/cli.html#cli_unhandled_rejections_mode). ';
let hasWarnedOfDeprecation = false;
let warnsOfLateResolve = traits.MULTIPLE_RESOLVES_WARNS > 0;

class UnhandledPromiseRejection extends Error {}

/** @type {(name: string, message: string, enumerable?: boolean) => Error} */
function errorWithoutFrames(name, message, enumerable = false) {
  const error = new Error(message);
  error.stack = `${name}: ${message}`;
  return Object.defineProperty(error, 'name', { value: name, enumerable, writable: true, configurable: true });
}

/** @param {unknown} reason */
function isErrorLike(reason) {
  if (!traits.REASON_NEEDS_STACK) return reason instanceof Error;
  return typeof reason === 'object' && reason !== null && Object.prototype.hasOwnProperty.call(reason, 'stack');
}

/** @param {unknown} reason */
exports.toError = (reason) => {
  if (isErrorLike(reason)) return reason;
  const { name } = UnhandledPromiseRejection;
  const code = 'ERR_UNHANDLED_REJECTION';
  const message = `${CAUSES} The promise rejected with the reason "${describe(reason)}".`;
  if (traits.REJECTION_ERROR_HAS_CLASS) return Object.assign(new UnhandledPromiseRejection(message), { code, name });
  return Object.assign(errorWithoutFrames(name, message), { code });
};

/**
 * @param {any} reason
 * @param {number} id
 */
exports.warnUnhandled = (reason, id) => {
  const name = 'UnhandledPromiseRejectionWarning';
  const advice = traits.REJECTION_WARNING_NAMES_FLAG ? ADVICE : '';
  const message = `Unhandled promise rejection. ${CAUSES} ${advice}(rejection id: ${id})`;
  const warning = errorWithoutFrames(name, message, traits.REJECTION_WARNING_LISTS_NAME > 0);
  try {
    process.emitWarning(isErrorLike(reason) ? (warning.stack = reason.stack) : describe(reason), name);
  } catch {
    // A reason that cannot be read, or whose stack is no string, gets only the second warning.
  }
  process.emitWarning(warning);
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

/** @type {(type: string, promise: unknown, value: unknown) => void} */
exports.emitLateResolve = (type, promise, value) =>
  nextTick(() => {
    if (!process.emit('multipleResolves', type, promise, value) || !warnsOfLateResolve) return;
    warnsOfLateResolve = false;
    require('./warnings').deprecate('The multipleResolves event has been deprecated.', 'DEP0160');
  });
