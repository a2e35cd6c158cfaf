// about: a throw from a message listener leaves the other messages to the next poll
// hosts: node
// order: fixed
// since: 12
const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
port2.on('message', (n) => {
  console.log('got', n);
  setImmediate(() => console.log('immediate', n));
  if (n === 1) throw new Error('one');
  Promise.resolve().then(() => console.log('then', n));
  if (n === 3) port2.close();
});
[1, 2, 3].forEach((n) => port1.postMessage(n));
