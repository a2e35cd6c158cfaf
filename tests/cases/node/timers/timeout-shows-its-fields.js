// about: a Timeout's fields follow its life
// hosts: node
// order: fixed
// since: 12
const show = (t) => console.log(t._idleTimeout, t._repeat, t._destroyed, typeof t._onTimeout);
const timeout = setTimeout(() => setImmediate(() => console.log(timeout._destroyed)), 2.5, 'a');
const interval = setInterval(() => {}, 100);
show(timeout);
show(interval);
console.log(require('util').inspect(interval).replace(/(Start|Id\)\]?): \d+/g, ''));
clearInterval(interval);
console.log(interval._destroyed, interval._idleTimeout);
