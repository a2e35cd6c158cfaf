// Ending a stream from outside: by a pipeline, an iterator, a signal or `await using`.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { abortError } = require('../errors');
const { badType } = require('../validators');
const { finished } = require('./finished');
const { isDestroyed, isReadable, isRequest, isStream, isWritable, tornDown } = require('./kinds');

/** @typedef {import('./base').AnyStream} AnyStream */

/** @type {(stream: AnyStream, error: unknown) => void} */
function closeByEvents(stream, error) {
  if (!error) return void stream.emit('close');
  stream.emit('error', error);
  return nextTick(() => stream.emit('close'));
}

/** @type {(stream: AnyStream, given?: unknown) => void} */
function tearDown(stream, given) {
  const isThorough = traits.STREAM_TEARDOWN_ABORTS;
  if (!stream || (isThorough && isDestroyed(stream))) return;
  const error = !given && isThorough && (isReadable(stream) || isWritable(stream)) ? abortError({}) : given;
  const isServerRequest = typeof stream._dumped === 'boolean' && !isRequest(stream.req);
  // The socket of a server's request must live on to carry the response.
  if (isThorough && isServerRequest) stream.socket = null;
  if (isRequest(stream)) stream.abort();
  else if (isRequest(stream.req)) stream.req.abort();
  else if (typeof stream.destroy === 'function') stream.destroy(error);
  else if (typeof stream.close === 'function') stream.close();
  else if (isThorough) nextTick(closeByEvents, stream, error);
  if (!stream.destroyed) tornDown.add(stream);
}

/** @type {(signal: any, stream: AnyStream) => AnyStream} */
function addAbortSignal(signal, stream) {
  if (typeof signal !== 'object' || !('aborted' in signal)) throw badType('signal', 'AbortSignal', signal);
  if (!isStream(stream)) {
    throw badType(
      'stream',
      traits.FINISHED_CHECKS_STREAM ? ['ReadableStream', 'WritableStream', 'Stream'] : 'stream.Stream',
      stream,
    );
  }
  const abort = () => stream.destroy(abortError(signal));
  if (signal.aborted) abort();
  else finished(stream, {}, require('../events/waiting').listen(signal, 'abort', abort, true));
  return stream;
}

/** @param {AnyStream} stream */
function destroyAndWait(stream) {
  const isComplete = stream._readableState ? stream.readableEnded : stream.writableFinished;
  const abort = stream.destroyed || isComplete ? null : abortError({});
  if (!stream.destroyed) stream.destroy(abort);
  return new Promise((resolve, reject) => {
    finished(stream, {}, (error) => {
      const isExpected = !error || (stream._readableState ? error === abort : error.name === 'AbortError');
      return isExpected ? resolve(null) : reject(error);
    });
  });
}

/** @type {(stream: AnyStream) => Promise<unknown>} */
const dispose = traits.STREAM_DISPOSAL_AWAITS ? async (stream) => void (await destroyAndWait(stream)) : destroyAndWait;

module.exports = { addAbortSignal, dispose, tearDown };
