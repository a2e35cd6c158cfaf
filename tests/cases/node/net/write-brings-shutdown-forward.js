// about: in old libuv any write leaves a pending callback, so end() after it finishes before the next poll
// hosts: node
// order: fixed
const net = require('net');
const server = net.createServer((socket) => {
  socket.on('finish', () => console.log('finish')).resume();
  socket.write('hi', () => socket.end());
  setImmediate(() => console.log('immediate'));
  server.close();
}).listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').on('data', () => console.log('data')));
