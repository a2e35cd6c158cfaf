// Node's queues, from the most urgent to the least
//
// They are filled here in the opposite order.
// This is done in a timer, since from the main script a timeout and an immediate would race.
setTimeout(() => {
  setTimeout(() => console.log('5 timeout: the timers phase of a later turn'), 20);
  setImmediate(() => console.log('4 immediate: the check phase of this turn'));
  Promise.resolve().then(() => console.log('3 promise: when the nextTick queue is empty'));
  process.nextTick(() => console.log('2 nextTick: as soon as this callback returns'));
  console.log('1 synchronous code');
}, 0);

// Models: node
// Output:
// 1 synchronous code
// 2 nextTick: as soon as this callback returns
// 3 promise: when the nextTick queue is empty
// 4 immediate: the check phase of this turn
// 5 timeout: the timers phase of a later turn
