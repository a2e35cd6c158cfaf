// pipeline() of the versions that take only streams, and call back when the last one is done.
const traits = require('native:traits');
const { once, streamError } = require('./base');
const { finished } = require('./finished');
const { isRequest } = require('./kinds');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(error?: unknown) => void} Done */

/**
 * Returns the function that destroys the stream unless it is done.
 * @type {(stream: AnyStream, sides: object, done: Done) => Done}
 */
function watch(stream, sides, done) {
  let isDone = false;
  stream.on('close', () => (isDone = true));
  finished(stream, sides, (error) => {
    isDone ||= !error;
    done(error);
  });
  return (error) => {
    if (isDone) return;
    isDone = true;
    if (isRequest(stream)) stream.abort();
    else if (traits.PIPELINE_SPREADS_ERROR && isRequest(stream.req)) stream.req.abort();
    else if (typeof stream.destroy === 'function') stream.destroy(traits.PIPELINE_SPREADS_ERROR ? error : undefined);
    else done(error || streamError('ERR_STREAM_DESTROYED', 'pipe'));
  };
}

/** @type {(streams: AnyStream[], callback: Done) => AnyStream} */
function join(streams, callback) {
  /** @type {unknown} */
  let firstError;
  /** @type {Done[]} */
  const destroyers = streams.map((stream, index) => {
    const isLast = index === streams.length - 1;
    /** @type {Done} */
    const done = (error) => {
      firstError ||= error;
      if (error || isLast) for (const destroy of destroyers) destroy(error);
      if (isLast) callback(firstError);
    };
    return watch(stream, { readable: !isLast, writable: index > 0 }, once(done));
  });
  return streams.reduce((source, target) => source.pipe(target));
}

module.exports = { join };
