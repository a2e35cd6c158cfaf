// Duplex: a Readable with a writable side.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { define, inherit } = require('./base');
const { start } = require('./lifecycle');
const { Readable, addReadableSide, beginReading } = require('./readable');
const { Writable, addWritableSide, beginWriting, writableMembers } = require('./writable');

/** @typedef {import('./base').AnyStream} AnyStream */

/** @type {(stream: AnyStream, options: import('./base').Options) => void} */
function switchOffSides(stream, options) {
  const { _readableState: reading, _writableState: writing } = stream;
  if (options.readable === false) stream.readable = false;
  if (options.writable === false) stream.writable = false;
  if (!traits.DUPLEX_SIDES_START_ENDED) return;
  if (options.readable === false) reading.ended = reading.endEmitted = true;
  if (options.writable === false) writing.ending = writing.ended = writing.finished = true;
}

/**
 * @this {AnyStream}
 * @param {import('./base').Options} [given]
 * @returns {AnyStream}
 */
function Duplex(given) {
  if (!(this instanceof Duplex)) return Reflect.construct(Duplex, [given]);
  const stream = /** @type {AnyStream} */ (this);
  const options = given ?? {};
  addReadableSide(stream, options, true);
  addWritableSide(stream, options, true);
  stream.allowHalfOpen = options.allowHalfOpen !== false;
  switchOffSides(stream, options);
  start(stream, options, () => {
    beginReading(stream);
    beginWriting(stream);
  });
  if (stream.allowHalfOpen || traits.STREAM_TRACKS_FAILURE) return undefined;
  stream.once('end', () => stream._writableState.ended || nextTick(() => stream.end()));
}
inherit(Duplex, Readable);

define(Duplex.prototype, writableMembers);
if (traits.DUPLEX_FAILS_WAITING_WRITES) define(Duplex.prototype, { destroy: Writable.prototype.destroy });
define(Duplex, { from: (/** @type {unknown} */ body) => require('./compose').duplexFrom(body) });

module.exports = { Duplex: /** @type {any} */ (Duplex) };
