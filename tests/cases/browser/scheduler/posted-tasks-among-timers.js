// about: in Firefox a posted task cuts a batch of timers short, and a raised task takes another's turn
// hosts: browser
// order: fixed
const log = (name) => () => console.log(name);
setTimeout(() => {
  setTimeout(log('timer 1'));
  scheduler.postTask(log('posted 1'));
  setTimeout(log('timer 2'));
  scheduler.postTask(log('posted 2'));
  setTimeout(log('timer 3'));
}, 100);
setTimeout(() => {
  onmessage = log('message');
  const controller = new TaskController({ priority: 'background' });
  scheduler.postTask(log('raised'), { signal: controller.signal });
  postMessage('');
  scheduler.postTask(log('visible'));
  controller.setPriority('user-visible');
}, 170);
setTimeout(() => {
  const controller = new AbortController();
  scheduler.postTask(log('never'), { signal: controller.signal }).catch(log('aborted'));
  postMessage('');
  scheduler.postTask(log('after the aborted one'));
  controller.abort();
}, 240);
