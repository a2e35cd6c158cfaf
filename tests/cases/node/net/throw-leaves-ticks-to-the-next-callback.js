// about: ticks that a throw left behind wait for the next socket callback, since libuv's own steps do not drain
// hosts: node
// order: fixed
const net = require('net');
process.on('uncaughtException', (error) => console.log('caught', error.message));
function throwAndLeave(name) {
  process.nextTick(() => { throw new Error(name); });
  process.nextTick(() => console.log('left by', name));
}
const server = net.createServer((socket) => {
  socket.on('data', () => throwAndLeave('data')).on('close', () => console.log('server side closed'));
  server.close();
  throwAndLeave('connection');
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log('connect');
    client.end('a');
    throwAndLeave('connect');
  });
  client.on('finish', () => console.log('finish')).on('close', () => console.log('client closed')).resume();
});
