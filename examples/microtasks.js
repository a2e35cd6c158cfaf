// Microtasks: promise, await and queueMicrotask
//
// All three share one queue. It is drained, first in first out, before the loop takes its next task.
setTimeout(() => console.log('timeout'), 0);

Promise.resolve()
  .then(() => console.log('then 1'))
  .then(() => console.log('then 2: queued when then 1 returned'));

queueMicrotask(() => console.log('queueMicrotask'));

(async () => {
  console.log('an async function starts at once');
  await null;
  console.log('after await');
})();

console.log('end of the script');

// Models: node chrome firefox
// Output:
// an async function starts at once
// end of the script
// then 1
// queueMicrotask
// after await
// then 2: queued when then 1 returned
// timeout
