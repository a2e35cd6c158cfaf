// How a Timeout prints, and the object that stands for the list in which it waits.
const { unsupported } = require('native:run');
const traits = require('native:traits');

/** @type {(timeout: object, depthLeft: unknown, options: { depth?: unknown }) => string} */
function print(timeout, depthLeft, options) {
  // Old versions hand their indentation on through the options, which our printer does not.
  if (traits.TIMEOUT_INHERITS_INDENT && depthLeft !== options.depth) unsupported('Printing a Timeout inside an object');
  return require('../../inspect/inspect').inspect(timeout, { ...options, depth: 0, customInspect: false });
}

class TimersList {
  _idleNext = null;
  _idlePrev = null;

  constructor() {
    const refuse = () => unsupported('The state of a TimersList');
    for (const name of ['expiry', 'id', 'msecs', 'priorityQueuePosition']) {
      Object.defineProperty(this, name, { get: refuse, set: refuse, enumerable: true });
    }
  }

  [Symbol.for('nodejs.util.inspect.custom')]() {
    unsupported('Printing a TimersList');
  }
}

/** @type {Map<number, TimersList>} */
const lists = new Map();

/** @type {(key: number, newest: object, oldest: object) => object} */
function listFor(key, newest, oldest) {
  const list = lists.get(key) ?? new TimersList();
  lists.set(key, list);
  return Object.assign(list, { _idleNext: newest, _idlePrev: oldest });
}

module.exports = { listFor, print };
