// Timeout against immediate, from main and from I/O
const fs = require('fs');

// A zero delay means 1 ms. Whether it has passed when the loop first looks at its timers is chance,
// so these two lines can swap.
setTimeout(() => console.log('main: timeout'), 0);
setImmediate(() => console.log('main: immediate'));

setTimeout(() => {
  // I/O callbacks run in the poll phase, and the check phase comes next: here the immediate always wins.
  fs.readFile(__filename, () => {
    setTimeout(() => console.log('after I/O: timeout'), 0);
    setImmediate(() => console.log('after I/O: immediate'));
  });
}, 50);

// Models: node
// Before: after I/O: immediate -> after I/O: timeout
