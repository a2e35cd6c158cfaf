// One turn of Node's loop: poll, check, close, timers
//
// I/O callbacks run in the poll phase. The rest of the phases follow in a fixed order.
const fs = require('fs');
const net = require('net');

const server = net.createServer().listen(0);
const socket = net.connect(server.address().port, () => {
  fs.readFile(__filename, () => {
    console.log('poll: the file is read');
    setTimeout(() => {
      console.log('timers: timeout');
      server.close();
    }, 0);
    socket.on('close', () => console.log('close: the socket is closed')).destroy();
    setImmediate(() => console.log('check: immediate'));
  });
});

// Models: node
// Output:
// poll: the file is read
// check: immediate
// close: the socket is closed
// timers: timeout
