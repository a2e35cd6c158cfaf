// about: a closing port finishes its burst, and its other end closes a turn later
// hosts: node
// order: fixed
// since: 12
const { MessageChannel } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
let turn = 0;
(function count() {
  if (++turn < 6) setImmediate(count);
})();
port1.on('close', () => console.log('port1 closed', turn));
port1.on('message', (n) => console.log('port1 got', n, turn));
port2.on('message', (n) => {
  console.log('port2 got', n, turn, port2.postMessage(`before ${n}`));
  if (n === 1) port2.close(() => console.log('port2 closed', turn));
});
port1.postMessage(1);
port1.postMessage(2);
