// Streams that only emit 'data' and 'end': their pipe(), and wrap(), which makes a Readable of one.
const traits = require('native:traits');
const { fail } = require('./lifecycle');
const { isStandardOutput } = require('./pipe');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {import('./base').Options} Options */

/**
 * An emitter from an old package may lack prependListener().
 * @type {(stream: AnyStream, name: string, listener: Function) => void}
 */
function prepend(stream, name, listener) {
  const earlier = stream._events?.[name];
  if (typeof stream.prependListener === 'function') stream.prependListener(name, listener);
  else if (earlier) stream._events[name] = [listener].concat(earlier);
  else stream.on(name, listener);
}

/** @type {(source: AnyStream, target: AnyStream, options?: Options) => AnyStream} */
function pipe(source, target, options) {
  /** @type {[AnyStream, string, Function][]} */
  const listeners = [
    [
      source,
      'data',
      (/** @type {unknown} */ chunk) => target.writable && target.write(chunk) === false && source.pause?.(),
    ],
    [target, 'drain', () => source.readable && source.resume?.()],
  ];
  const cut = () => listeners.forEach(([stream, name, listener]) => stream.removeListener(name, listener));
  if (!isStandardOutput(target) && options?.end !== false) {
    const leave = require('./base').once((/** @type {string} */ method) => target[method]?.());
    listeners.push([source, 'end', () => leave('end')], [source, 'close', () => leave('destroy')]);
  }
  for (const stream of [source, target]) {
    /** @param {unknown} error */
    const onError = (error) => {
      cut();
      if (stream.listenerCount('error') === 0) stream.emit('error', error);
    };
    listeners.push([stream, 'error', onError], [stream, 'close', cut]);
  }
  listeners.push([source, 'end', cut]);
  for (const [stream, name, listener] of listeners) {
    if (name === 'error' && traits.STREAM_TRACKS_FAILURE) prepend(stream, name, listener);
    else stream.on(name, listener);
  }
  target.emit('pipe', source);
  return target;
}

/** @type {(stream: AnyStream, source: AnyStream) => void} */
function borrowMethods(stream, source) {
  const names = Object.keys(source).slice(traits.WRAP_BORROWS_FIRST_KEY ? 0 : 1);
  if (traits.WRAP_FORWARDS_EVENTS) for (const name in source) names.push(name);
  for (const name of names) {
    if (stream[name] === undefined && typeof source[name] === 'function') stream[name] = source[name].bind(source);
  }
}

/** @type {(stream: AnyStream, source: AnyStream) => void} */
function wrap(stream, source) {
  let isPaused = false;
  source.on('data', (/** @type {any} */ chunk) => {
    const isEmpty = stream._readableState.objectMode ? chunk == null : !chunk?.length;
    if ((isEmpty && traits.WRAP_FORWARDS_EVENTS) || stream.push(chunk) || !source.pause) return;
    isPaused = true;
    source.pause();
  });
  source.on('end', () => stream.push(null));
  source.on('error', (/** @type {unknown} */ error) => fail(stream, error));
  if (traits.WRAP_FORWARDS_EVENTS) {
    for (const name of ['close', 'destroy', 'pause', 'resume']) source.on(name, () => stream.emit(name));
  } else {
    for (const name of ['close', 'destroy']) source.on(name, () => stream.destroy());
  }
  stream._read = () => {
    if (!isPaused || !source.resume) return;
    isPaused = false;
    source.resume();
  };
  borrowMethods(stream, source);
}

/**
 * A new Readable that owns `source`.
 * @type {(source: AnyStream, options?: Options) => AnyStream}
 */
function wrapped(source, options) {
  const objectMode = source.readableObjectMode ?? source.objectMode ?? true;
  /** @type {(error: unknown, callback: Function) => void} */
  const destroy = (error, callback) => {
    require('./teardown').tearDown(source, error);
    callback(error);
  };
  return new (require('./readable').Readable)({ objectMode, ...options, destroy }).wrap(source);
}

module.exports = { pipe, wrap, wrapped };
