// Starvation: microtasks that never end
//
// The microtask queue is drained until it is empty, so a microtask that queues another starves the loop.
// A real runtime hangs here. tickd ends the run with the status "limit" and keeps the log so far.
setTimeout(() => console.log('never printed'), 0);

function spin() {
  Promise.resolve().then(spin);
}

spin();
console.log('the script is over, and the timer is waiting');
