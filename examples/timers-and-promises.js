// Node 11 changed when promise callbacks run. Try model=node10, then model=node11.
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
