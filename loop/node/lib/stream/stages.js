// What a pipeline asks of each of its stages.
const traits = require('native:traits');
const { badType } = require('../validators');
const kinds = require('./kinds');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./pipeline').Done} Done */

/** @param {any} error */
const isEarlyClose = (error) => error?.code === 'ERR_STREAM_PREMATURE_CLOSE';

/**
 * Whether a stream that has done its part is a message on a socket, or has a side open that the pipeline did not use.
 * @type {(stream: AnyStream, wasRead: boolean, wasWritten: boolean) => boolean}
 */
function isStillOfUse(stream, wasRead, wasWritten) {
  if (stream.socket && (stream.rawHeaders || stream.setHeader)) return true;
  return wasRead ? !wasWritten && stream.writable : stream.readable;
}

/**
 * A source that closes after its last push may still be read to its end.
 * @type {(source: AnyStream, error: unknown, done: Done) => void}
 */
function afterLastRead(source, error, done) {
  const state = source._readableState;
  if (isEarlyClose(error) && state?.ended && !state.errored && !state.errorEmitted)
    source.once('end', done).once('error', done);
  else done(error);
}

/** @param {AnyStream} stream */
async function* chunksOf(stream) {
  const chunks = require('./iterator').iterate(stream);
  if (traits.YIELD_STAR_AWAITS_VALUES) for await (const chunk of chunks) yield chunk;
  else yield* chunks;
}

/** @param {unknown} value */
function asIterable(value) {
  if (kinds.isIterable(value)) return value;
  if (kinds.canRead(value)) return chunksOf(value);
  const web = traits.PIPELINE_OWNS_ENDING ? ['ReadableStream', 'TransformStream'] : [];
  throw badType('val', ['Readable', 'Iterable', 'AsyncIterable', ...web], value);
}

/** @type {(stage: unknown, name: string, expected: string[]) => never} */
function refuseStage(stage, name, expected) {
  if (traits.PIPELINE_HAS_SIGNAL)
    require('native:run').unsupported('stream.pipeline with a stage that is no Node stream, iterable or function');
  throw badType(name, expected, stage);
}

module.exports = { afterLastRead, asIterable, isEarlyClose, isStillOfUse, refuseStage };
