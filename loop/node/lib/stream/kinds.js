// What kind of stream a value is and how far it has come, judged by its members, as programs bring their own.
/** @typedef {(value: any) => boolean} Test */
/** @typedef {(value: any) => boolean | null} Verdict null where the question does not apply */

/** The streams without a `destroyed` property that have been torn down. */
const tornDown = new WeakSet();

/** @type {(value: any, name: string, other?: string) => boolean} */
const hasMethods = (value, name, other) =>
  typeof value?.[name] === 'function' && (other === undefined || typeof value[other] === 'function');

/** @type {Test} */
const canRead = (value) =>
  hasMethods(value, 'pipe', 'on') &&
  (!value._writableState || (Boolean(value._readableState) && value._readableState.readable !== false));

/** @type {Test} */
const canWrite = (value) =>
  hasMethods(value, 'write', 'on') && (!value._readableState || value._writableState?.writable !== false);

/** @type {Test} */
const isStream = (value) =>
  Boolean(value?._readableState || value?._writableState) ||
  hasMethods(value, 'write', 'on') ||
  hasMethods(value, 'pipe', 'on');

/** @type {Test} */
const isWebStream = (value) =>
  !isStream(value) &&
  (hasMethods(value, 'getReader') || hasMethods(value, 'getWriter') || hasMethods(value?.readable, 'getReader'));

/** @type {Test} */
const isAsyncIterable = (value) => typeof value?.[Symbol.asyncIterator] === 'function';

/** @type {Test} */
const isIterable = (value) => isAsyncIterable(value) || typeof value?.[Symbol.iterator] === 'function';

/** An outgoing HTTP request. @type {Test} */
const isRequest = (value) => Boolean(value?.setHeader) && hasMethods(value, 'abort');

/** @type {Verdict} */
function isDestroyed(value) {
  if (!isStream(value)) return null;
  return Boolean(value.destroyed || tornDown.has(value) || (value._writableState ?? value._readableState)?.destroyed);
}

/** @type {Test} */
const hasEmittedEnd = (value) => Boolean(value._readableState?.endEmitted && !value._readableState.errored);

/** Whether nothing is left to read, even if 'end' is yet to come. @type {Test} */
function isReadOut({ _readableState: state }) {
  return Boolean(state && !state.errored && (state.endEmitted || (state.ended && state.length === 0)));
}

/** Whether nothing is left to write, even if 'finish' is yet to come. @type {Test} */
function isWrittenOut({ _writableState: state, writableFinished }) {
  return Boolean(
    writableFinished || (state && !state.errored && (state.finished || (state.ended && state.length === 0))),
  );
}

/** @type {Verdict} */
function isReadable(value) {
  if (typeof value?.readable !== 'boolean') return null;
  return !isDestroyed(value) && canRead(value) && value.readable && !hasEmittedEnd(value);
}

/** @type {Verdict} */
function isWritable(value) {
  if (typeof value?.writable !== 'boolean') return null;
  return !isDestroyed(value) && canWrite(value) && value.writable && value.writableEnded !== true;
}

/** @type {Test} */
const isDisturbed = (value) => Boolean(value?.readableDidRead || value?.readableAborted);

/** @type {Test} */
const isErrored = (value) => Boolean((value?._readableState ?? value?._writableState)?.errorEmitted);

module.exports = {
  canRead,
  canWrite,
  hasEmittedEnd,
  hasMethods,
  isAsyncIterable,
  isDestroyed,
  isDisturbed,
  isErrored,
  isIterable,
  isReadOut,
  isReadable,
  isRequest,
  isStream,
  isWebStream,
  isWritable,
  isWrittenOut,
  tornDown,
};
