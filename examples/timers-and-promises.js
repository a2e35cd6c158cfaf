// Timers and promises: Node 10 against Node 11
//
// Node 10 runs every timer that is due, and only then the promise callbacks that they queued.
// Later versions, like browsers, run those callbacks after each timer.
setTimeout(() => {
  console.log('timer 1');
  Promise.resolve().then(() => console.log('promise 1'));
}, 0);

setTimeout(() => {
  console.log('timer 2');
  Promise.resolve().then(() => console.log('promise 2'));
}, 0);

// Models: node10 node11
// View: compare
// Before: timer 1 -> timer 2 -> promise 2
// Before: timer 1 -> promise 1 -> promise 2
