// about: Atomics.wait with a timeout holds up the loop for that long
// hosts: node
// order: fixed
const cell = new Int32Array(new SharedArrayBuffer(4));
const start = Date.now();
setTimeout(() => console.log('overdue timer'), 30);
setImmediate(() => console.log('immediate'));
console.log(Atomics.wait(cell, 0, 1), Atomics.wait(cell, 0, 0, 60), Date.now() - start >= 59);
