// about: a signal to oneself is heard last in the next poll, and does not keep the loop alive
// hosts: node
// order: fixed
const net = require('net');
process.on('SIGUSR2', (name, number) => {
  console.log(name, number);
  process.nextTick(() => console.log('tick'));
});
const server = net.createServer((socket) => {
  process.kill(process.pid, 'SIGUSR2');
  process.kill(process.pid, 12);
  socket.end('bye').resume();
  setImmediate(() => console.log('immediate'));
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').on('data', () => console.log('data')));
process.once('beforeExit', () => process.kill(process.pid, 'SIGUSR2'));
