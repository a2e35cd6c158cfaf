// about: postTask rejects for a bad argument, where the controller and its event throw
// hosts: browser
// order: fixed
const controller = new TaskController();
const actions = [
  () => scheduler.postTask(),
  () => scheduler.postTask(1),
  () => scheduler.postTask(() => 1, { priority: 'x' }),
  () => scheduler.postTask(() => 1, { delay: -1 }),
  () => scheduler.postTask(() => 1, { signal: null }),
  () => scheduler.postTask(() => 1, { signal: AbortSignal.abort() }),
  () => new TaskController({ priority: 'x' }),
  () => controller.setPriority('x'),
];
for (const action of actions) {
  try {
    action().catch((error) => console.log('rejects', error.name, error.message));
  } catch (error) {
    console.log('throws', error.name, error.message);
  }
}
for (const action of [() => new TaskSignal(), () => new Scheduler(), () => new TaskPriorityChangeEvent('x', {})]) {
  try {
    action();
  } catch (error) {
    console.log(error.name);
  }
}
controller.signal.onprioritychange = (event) => {
  console.log(String(event), event.isTrusted, String(controller.signal), String(scheduler));
  try {
    controller.setPriority('user-blocking');
  } catch (error) {
    console.log(error.name, error.message);
  }
};
controller.setPriority('background');
console.log(new TaskPriorityChangeEvent('x', { previousPriority: 'background' }).previousPriority);
