// about: an idle socket times out without closing, and unref'd handles let the process end
// hosts: node
// order: fixed
const net = require('net');
const server = net.createServer((socket) => socket.unref()).unref().listen(0, '127.0.0.1', () => {
  const client = net.connect({ port: server.address().port, host: '127.0.0.1', timeout: 40 });
  client.on('timeout', () => {
    console.log('timeout', client.readyState, client.timeout);
    client.unref();
  }).on('close', () => console.log('close'));
});
new net.Socket().on('close', (hadError) => console.log('unused closes', hadError)).destroy();
process.on('exit', () => console.log('exit', server.listening));
