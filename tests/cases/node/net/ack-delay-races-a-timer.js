// about: a write that comes about 40 ms after an unacknowledged one is held back or not, as the kernel's timer falls
// hosts: node
// order: racy
const net = require('net');
const server = net.createServer((socket) => {
  socket.on('data', (chunk) => {
    console.log('server got', String(chunk));
    if (String(chunk) === 'a') socket.write('go on');
    if (String(chunk).endsWith('c')) socket.end();
  });
  server.close();
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => client.write('a'));
  client.on('data', () => {
    client.write('b');
    setTimeout(() => {
      client.write('c');
      setImmediate(() => console.log('next turn'));
    }, 40);
  });
});
