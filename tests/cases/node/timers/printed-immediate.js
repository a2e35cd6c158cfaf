// about: an Immediate prints its fields and its neighbours
// hosts: node
// order: fixed
const { inspect } = require('util');
const show = (value) => console.log(inspect(value).replace(/(Id\)\]?): \d+/g, '$1'));
const kept = setImmediate(function work() {
  setTimeout(() => show(kept), 1);
}, 'argument');
const dropped = setImmediate(function never() {}, 1);
console.log(kept._idleNext === dropped, dropped._idlePrev === kept);
clearImmediate(dropped);
show(kept);
show(dropped);
