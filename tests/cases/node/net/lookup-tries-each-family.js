// about: connect looks its host up, and since Node 20 goes on to the next address when one refuses
// hosts: node
// order: fixed
const net = require('net');
const found = [{ address: '::1', family: 6 }, { address: '127.0.0.1', family: 4 }];
const lookup = (host, { all }, done) => setImmediate(() => (all ? done(null, found) : done(null, '127.0.0.1', 4)));
function dial(port, options, next) {
  const client = net.connect({ port, ...options }).resume().on('close', next);
  client.on('lookup', (error, ...rest) => console.log('lookup', error, rest.join()));
  for (const event of ['connectionAttempt', 'connectionAttemptFailed']) client.on(event, (address) => console.log(event, address));
  client.on('connect', () => console.log('connect', client.remoteAddress));
  client.on('error', (error) => console.log(error.name, error.code, (error.errors || []).length));
}
const server = net.createServer((socket) => socket.end()).listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  dial(port, { family: 4 }, () => dial(port, { lookup }, () => server.close(() => dial(port, { lookup }, () => console.log('done')))));
});
