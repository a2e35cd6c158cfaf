// about: whether a bad request gets status 400 depends on what its connection has already carried
// hosts: node
// order: fixed
const server = require('http').createServer((request, response) => response[request.url.slice(1)]('x'));
function spoil(method, done) {
  const client = require('net').connect(server.address().port, '127.0.0.1');
  let text = '';
  client.write(`GET /${method} HTTP/1.1\r\nHost: a\r\n\r\n`);
  client.on('data', (data) => (text += data)).once('data', () => client.write('?\r\n\r\n'));
  client.on('close', () => {
    console.log(method, text.match(/HTTP\/1.1 \d+/g).join());
    done();
  });
}
server.listen(0, '127.0.0.1', () => spoil('end', () => spoil('write', () => server.close())));
