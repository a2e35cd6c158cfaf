// Writes the values of an iterable to a stream. Each `await` here is a microtask that programs can see.
const traits = require('native:traits');
const { errors, noop } = require('./base');
const { finished } = require('./finished');

/** @typedef {import('./base').AnyStream} AnyStream */
/** @typedef {(source: any, target: AnyStream, endsTarget: boolean, done: (error?: unknown) => void) => Promise<void>} Pump */

/** @type {Pump} */
async function pumpWatching(source, target, endsTarget, done) {
  /** @type {unknown} */
  let failure;
  let resume = noop;
  /** @param {unknown} [error] */
  const wake = (error) => {
    failure = error || failure;
    resume();
  };
  const change = () =>
    new Promise((resolve, reject) => {
      resume = () => (failure ? reject(failure) : resolve(undefined));
      if (failure) resume();
    });
  target.on('drain', wake);
  const unwatch = finished(target, { readable: false }, wake);
  try {
    if (target.writableNeedDrain) await change();
    for await (const chunk of source) if (!target.write(chunk)) await change();
    if (endsTarget) target.end();
    if (endsTarget || !traits.PIPELINE_OWNS_ENDING) await change();
    done();
  } catch (error) {
    done(errors().joinErrors(failure, error));
  } finally {
    unwatch();
    target.removeListener('drain', wake);
  }
}

/** @type {Pump} */
async function pumpBlindly(source, target, _endsTarget, done) {
  const drained = () => require('../events').once(target, 'drain');
  let failure;
  try {
    if (target.writableNeedDrain && traits.STREAM_TRACKS_FAILURE) await drained();
    for await (const chunk of source) {
      if (target.write(chunk)) continue;
      if (target.destroyed) return;
      await drained();
    }
    target.end();
  } catch (error) {
    failure = error;
  } finally {
    done(failure);
  }
}

module.exports = { pump: traits.PIPELINE_HAS_SIGNAL ? pumpWatching : pumpBlindly };
