// about: when both sides have ended, the last data and the end come in one poll, but in two with libuv 1.52
// hosts: node
// order: fixed
const net = require('net');
const server = net.createServer({ allowHalfOpen: true }, (socket) => {
  socket.resume().on('end', () => socket.end('bye'));
  server.close();
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.end();
  client.on('data', () => {
    console.log('data');
    setImmediate(() => console.log('immediate'));
  });
  client.on('end', () => console.log('end'));
});
