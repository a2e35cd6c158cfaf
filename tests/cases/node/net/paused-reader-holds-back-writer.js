// about: a write larger than the kernel's buffers calls back only after the peer has begun to read
// hosts: node
// order: fixed
const net = require('net');
const server = net.createServer({ pauseOnConnect: true }, (socket) => {
  let size = 0;
  socket.on('data', (chunk) => { size += chunk.length; }).on('end', () => console.log('received', size, socket.bytesRead));
  setTimeout(() => {
    console.log('resume', size);
    socket.resume();
  }, 30);
  server.close();
}).listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    console.log(client.write(Buffer.alloc(8e6), () => console.log('written')), client.bufferSize, client.bytesWritten);
    client.on('drain', () => {
      console.log('drain');
      client.end();
    });
  });
  client.resume().on('close', () => console.log('close'));
});
