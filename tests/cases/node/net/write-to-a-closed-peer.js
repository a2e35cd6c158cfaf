// about: the first write to a closed peer succeeds and draws a reset, and the second fails
// hosts: node
// order: fixed
const net = require('net');
const server = net.createServer((socket) => {
  socket.destroy();
  server.close();
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    for (const text of ['one', 'two']) client.write(text, (error) => console.log(text, error && error.code));
    setImmediate(() => console.log('immediate'));
  });
  client.on('error', (error) => console.log(error.message, error.errno));
  client.on('close', (hadError) => console.log('close', hadError, client.bytesWritten));
});
