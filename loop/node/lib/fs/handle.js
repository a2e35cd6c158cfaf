// FileHandle.
const traits = require('native:traits');
const { unsupported } = require('native:run');
const { defineHidden } = require('../define');
const { planOf } = require('./table');

/**
 * `busy` counts the calls under way, which a close waits for.
 * @typedef {{ fd: number, carryOut: (plan: import('./jobs').Plan) => Promise<any>, busy: number,
 *   closing?: Promise<void>, whenIdle?: () => void }} State
 */

/** For each method: the operation, and the names under which a transfer gives its count and its buffer. */
const METHODS = {
  appendFile: ['appendFile'],
  datasync: ['fdatasync'],
  read: ['read', 'bytesRead', 'buffer'],
  readFile: ['readFile'],
  stat: ['fstat'],
  sync: ['fsync'],
  truncate: ['ftruncate'],
  write: ['write', 'bytesWritten', 'buffer'],
  writeFile: ['writeFile'],
  writev: ['writev', 'bytesWritten', 'buffers'],
};
const REFUSED = `chmod chown utimes readv readLines readableWebStream createReadStream createWriteStream getAsyncId
  on once off emit addListener removeListener`;

/** @type {WeakMap<object, State>} */
const states = new WeakMap();
/** @type {(handle: object) => State} */
const stateOf = (handle) => /** @type {State} */ (states.get(handle));

class FileHandle {
  get fd() {
    return stateOf(this).fd;
  }
}

/** @type {(state: State, row: string[], args: unknown[]) => Promise<unknown>} */
async function perform(state, [name, count, echo], args) {
  const plan = planOf(name, 'promise', [state.fd, ...args]);
  const value = plan.isEmpty ? 0 : await state.carryOut(plan);
  if (!count) return value;
  return Object.assign(traits.TRANSFERS_HAVE_NO_PROTOTYPE ? Object.create(null) : {}, { [count]: value, [echo]: plan.echo });
}

/** @type {(state: State, row: string[], args: unknown[]) => Promise<unknown>} */
async function performIfOpen(state, row, args) {
  if (state.fd === -1) throw Object.assign(new Error('file closed'), { code: 'EBADF', syscall: row[0] });
  state.busy++;
  try {
    return await perform(state, row, args);
  } finally {
    if (--state.busy === 0) state.whenIdle?.();
  }
}

/** @type {(state: State) => Promise<void>} */
function close(state) {
  const { fd } = state;
  const release = () => state.carryOut(planOf('close', 'promise', [fd]));
  if (!traits.HANDLE_KNOWS_IT_IS_CLOSED) return release();
  if (fd === -1) return Promise.resolve();
  return (state.closing ??= new Promise((resolve) => {
    state.whenIdle = () => {
      state.fd = -1;
      resolve(release());
    };
    if (state.busy === 0) state.whenIdle();
  }));
}

/** @type {(name: string | symbol, value: unknown) => unknown} */
const addMethod = (name, value) => defineHidden(FileHandle.prototype, name, value);

for (const [name, row] of Object.entries(METHODS)) {
  addMethod(name, /** @this {object} */ function (/** @type {unknown[]} */ ...args) {
    return (traits.HANDLE_KNOWS_IT_IS_CLOSED ? performIfOpen : perform)(stateOf(this), row, args);
  });
}
for (const name of REFUSED.split(/\s+/)) addMethod(name, () => unsupported(`FileHandle.${name}`));

const { asyncDispose } = /** @type {any} */ (Symbol);
if (asyncDispose) {
  addMethod(asyncDispose, /** @this {object} */ function () {
    return close(stateOf(this));
  });
}

/** @type {(fd: number, carryOut: State['carryOut']) => FileHandle} */
function handleFor(fd, carryOut) {
  const state = { fd, carryOut, busy: 0 };
  const handle = Object.assign(new FileHandle(), { close: () => close(state) });
  states.set(handle, state);
  return handle;
}

module.exports = { handleFor };
