// about: the errors of listen and connect, and the addresses that both ends report
// hosts: node
// order: fixed
const net = require('net');
const show = (error) => {
  const text = JSON.stringify([error.name, error.message, { ...error }]);
  console.log(text.replace(new RegExp(port, 'g'), 'PORT'));
};
const attempt = (action) => { try { action(); } catch (error) { show(error); } };
const server = net.createServer((socket) => {
  console.log(socket.remoteAddress, socket.remoteFamily, socket.localAddress, socket.localPort === port, socket.localFamily);
  server.getConnections((error, count) => console.log(error, count));
  socket.end();
  server.close(() => net.connect(port, '127.0.0.1').on('error', show).on('close', (hadError) => server.close(show) && console.log(hadError)));
}).listen(0);
const { port, ...rest } = server.address();
console.log(rest, server.listening);
attempt(() => server.listen(0));
attempt(() => net.createServer().listen(70000));
attempt(() => net.createServer().listen({}));
attempt(() => net.createServer().listen({ port: true }));
attempt(() => net.createServer('x'));
attempt(() => net.connect({ port: -1 }));
attempt(() => net.connect({ port: 'x' }));
attempt(() => net.connect({ port: {} }));
attempt(() => net.connect({ port, localAddress: 'x' }));
attempt(() => new net.Socket().setTimeout(-1));
attempt(() => new net.Socket().setTimeout('1'));
console.log(['1.2.3.4', '1.2.3', '256.1.1.1', '::', '::ffff:1.2.3.4', '1::2::3', '1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7', 'g::', ''].map(net.isIP).join());
console.log(net.getDefaultAutoSelectFamily && [net.getDefaultAutoSelectFamily(), net.getDefaultAutoSelectFamilyAttemptTimeout()]);
net.createServer().listen(port).on('error', (error) => {
  show(error);
  const client = net.connect(port, '127.0.0.1', () => console.log(client.remoteAddress, client.address().family, client.pending));
  console.log(client.readyState, client.pending, client.address(), client.remotePort);
  client.resume();
});
