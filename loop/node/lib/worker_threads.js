// The worker_threads module, as the main thread sees it. There are no other threads.
const traits = require('native:traits');
const { pinned, typeError, uncloneable, unpackPorts } = require('./web/cloning');
const { MessageChannel, MessagePort, handles } = require('./web/port');

const environment = new Map();

/** @param {any} port */
function receiveMessageOnPort(port) {
  const handle = handles.all.get(port) ?? require('./web/broadcast').channels.all.get(port)?.handle;
  if (!handle) {
    const subject = traits.PORT_IS_EMITTER ? 'First argument needs to' : 'The "port" argument must';
    throw typeError(`${subject} be a MessagePort instance`);
  }
  const message = handle.receive(true);
  if (!message) return undefined;
  unpackPorts(message);
  return { message: message.value };
}

/** @type {(marks: WeakSet<object>, value: any) => void} */
function mark(marks, value) {
  if (Object(value) === value) marks.add(value);
}

module.exports = {
  isMainThread: true,
  isInternalThread: false,
  threadId: 0,
  threadName: '',
  parentPort: null,
  workerData: null,
  resourceLimits: {},
  SHARE_ENV: Symbol.for('nodejs.worker_threads.SHARE_ENV'),
  MessageChannel,
  MessagePort,
  get BroadcastChannel() {
    return require('./web/broadcast').BroadcastChannel;
  },
  receiveMessageOnPort,
  markAsUntransferable: (/** @type {unknown} */ value) => mark(pinned, value),
  markAsUncloneable: (/** @type {unknown} */ value) => mark(uncloneable, value),
  isMarkedAsUntransferable: (/** @type {any} */ value) => pinned.has(value),
  getEnvironmentData: (/** @type {unknown} */ key) => environment.get(key),

  /** @type {(key: unknown, value: unknown) => void} */
  setEnvironmentData(key, value) {
    if (value === undefined) environment.delete(key);
    else environment.set(key, value);
  },
};
