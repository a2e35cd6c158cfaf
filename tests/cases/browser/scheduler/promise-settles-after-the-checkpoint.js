// about: a posted task's promise is settled after its microtasks, which can still abort it
// hosts: browser
// order: fixed
const controller = new AbortController();
scheduler.postTask(() => {
  Promise.resolve().then(() => console.log('microtask 1')).then(() => console.log('microtask 2'));
  return 'value';
}).then(console.log);
scheduler.postTask(() => {
  queueMicrotask(() => queueMicrotask(() => console.log('microtask 3')));
  throw new Error('thrown');
}).catch((error) => console.log(error.message));
scheduler.postTask(async () => {
  await null;
  controller.abort('aborted');
}, { signal: controller.signal }).catch(console.log);
