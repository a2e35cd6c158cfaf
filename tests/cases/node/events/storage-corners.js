// about: where enterWith(), disable() and withScope() leave the store
// hosts: node
// order: fixed
// since: 12
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');

const storage = new AsyncLocalStorage();
const show = (label) => console.log(label, storage.getStore());
const resource = new AsyncResource('job');
resource.runInAsyncScope(() => storage.enterWith('entered'));
resource.runInAsyncScope(show, null, 'second visit');

storage.run('early', () => setImmediate(show, 'queued before disable'));
console.log(storage);
storage.disable();
console.log(storage.enabled);
resource.runInAsyncScope(show, null, 'disabled');
setImmediate(show, 'queued while disabled');
storage.run('late', show, 'enabled again');

if (storage.withScope) {
  const scope = storage.withScope('scoped');
  show('in scope');
  scope[Symbol.dispose]();
  show('left');
  storage.enterWith('next');
  scope.dispose();
  show('disposed twice');
}
