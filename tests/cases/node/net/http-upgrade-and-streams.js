// about: an upgrade hands both sockets over, and bodies work with pipeline, async iteration and backpressure
// hosts: node
// order: fixed
const http = require('http');
const { pipeline, Readable } = require('stream');
const server = http.Server(async (request, response) => {
  let size = 0;
  for await (const data of request) size += data.length;
  console.log('read', size, request.trailers);
  const source = new Readable({ read() {} });
  for (const piece of ['a', Buffer.alloc(300000), null]) source.push(piece);
  pipeline(source, response, (error) => console.log('piped', error));
}).on('upgrade', (request, socket, head) => {
  console.log('upgrade', request.headers.upgrade, head.length);
  socket.end('HTTP/1.1 101 Switching\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\nhello');
}).listen(0, '127.0.0.1', () => {
  const url = 'http://127.0.0.1:' + server.address().port;
  http.get(url, { headers: { Connection: 'Upgrade', Upgrade: 'echo' } }).on('upgrade', (response, socket, head) => {
    console.log('upgraded', response.statusCode, String(head));
    socket.resume().on('close', () => upload(url));
  }).on('close', () => console.log('request close'));
});
function upload(url) {
  const request = http.request(url, { method: 'PUT', agent: false }, (response) => {
    let size = 0;
    response.on('data', (data) => { size += data.length; });
    response.on('end', () => server.close(() => console.log('got', size)));
  });
  console.log('room', request.write(Buffer.alloc(200000)));
  request.addTrailers({ Sum: '1' });
  request.end();
}
