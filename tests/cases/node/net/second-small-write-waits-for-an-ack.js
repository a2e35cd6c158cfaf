// about: once both sides have answered each other, Nagle's algorithm parts two writes that at first arrived together
// hosts: node
// order: fixed
const net = require('net');
const server = net.createServer((socket) => {
  socket.on('data', (chunk) => {
    console.log('server got', String(chunk));
    if (String(chunk) === 'ab') socket.write('go on');
    if (String(chunk).endsWith('e')) socket.end();
  });
  server.close();
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => ['a', 'b'].forEach((text) => client.write(text)));
  client.on('data', () => ['c', 'd', 'e'].forEach((text) => client.write(text)));
});
