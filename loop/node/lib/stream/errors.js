// The errors of streams.
const traits = require('native:traits');
const { codedError, inspect, nodeError } = require('../errors');

/** @type {Record<string, (detail?: any) => [ErrorConstructor, string]>} */
const MESSAGES = {
  ERR_METHOD_NOT_IMPLEMENTED: (name) => [Error, `The ${name}() method is not implemented`],
  ERR_MISSING_ARGS: (name) => [TypeError, `The "${name}" argument must be specified`],
  ERR_MULTIPLE_CALLBACK: () => [Error, 'Callback called multiple times'],
  ERR_STREAM_ALREADY_FINISHED: () => [Error, 'Cannot call end after a stream was finished'],
  ERR_STREAM_CANNOT_PIPE: () => [Error, 'Cannot pipe, not readable'],
  ERR_STREAM_DESTROYED: (name) => [Error, `Cannot call ${name} after a stream was destroyed`],
  ERR_STREAM_NULL_VALUES: () => [TypeError, 'May not write null values to stream'],
  ERR_STREAM_PREMATURE_CLOSE: () => [Error, 'Premature close'],
  ERR_STREAM_PUSH_AFTER_EOF: () => [Error, 'stream.push() after EOF'],
  ERR_STREAM_UNABLE_TO_PIPE: () => [Error, 'Cannot pipe to a closed or destroyed stream'],
  ERR_STREAM_UNSHIFT_AFTER_END_EVENT: () => [Error, 'stream.unshift() after end event'],
  ERR_STREAM_WRITE_AFTER_END: () => [Error, 'write after end'],
  ERR_TRANSFORM_ALREADY_TRANSFORMING: () => [Error, 'Calling transform done when still transforming'],
  ERR_TRANSFORM_WITH_LENGTH_0: () => [Error, 'Calling transform done when writableState.length != 0'],
  ERR_UNKNOWN_ENCODING: (name) => [TypeError, `Unknown encoding: ${typeof name === 'string' ? name : inspect(name)}`],
};

/** @type {(code: string, detail?: unknown) => Error} */
function streamError(code, detail) {
  const [Base, message] = MESSAGES[code](detail);
  return codedError(Base, code, message);
}

/** @type {(chunk: unknown, types?: string[]) => Error} */
function badChunk(chunk, types = traits.STREAM_TAKES_ANY_VIEW ? ['TypedArray', 'DataView'] : ['Uint8Array']) {
  return nodeError('ERR_INVALID_ARG_TYPE', 'chunk', ['string', 'Buffer', ...types], chunk);
}

/** @type {(name: string, value: unknown) => Error} */
function badOption(name, value) {
  if (traits.ERROR_NAMES_PROPERTIES) return nodeError('ERR_INVALID_ARG_VALUE', `options.${name}`, value);
  return codedError(TypeError, 'ERR_INVALID_OPT_VALUE', `The value "${String(value)}" is invalid for option "${name}"`);
}

/** @type {(expected: string, name: string, value: any) => Error} */
function badReturn(expected, name, value) {
  let got = nodeError('ERR_INVALID_ARG_TYPE', name, 'Function', value).message.replace(/^[^]*?Received (an )?/, '');
  if (!traits.PIPELINE_HAS_SIGNAL) got = value ? `instance of ${value.constructor?.name}` : `type ${typeof value}`;
  const message = `Expected ${expected} to be returned from the "${name}" function but got ${got}.`;
  return codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
}

/**
 * One error for two, either of which may be missing.
 * @type {(earlier: any, later: any) => any}
 */
function joinErrors(earlier, later) {
  if (!earlier || !later || earlier === later) return earlier || later;
  if (Array.isArray(later.errors)) {
    later.errors.push(earlier);
    return later;
  }
  const { AggregateError } = /** @type {any} */ (globalThis);
  return Object.assign(new AggregateError([later, earlier], later.message), { code: later.code });
}

module.exports = { badChunk, badOption, badReturn, joinErrors, streamError };
