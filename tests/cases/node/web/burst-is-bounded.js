// about: a port that keeps getting messages yields after a thousand
// hosts: node
// order: fixed
// since: 12
const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
let count = 0;
port2.on('message', () => (++count < 1500 ? port1.postMessage(0) : port2.close()));
port1.postMessage(0);
setImmediate(() => console.log(count));
