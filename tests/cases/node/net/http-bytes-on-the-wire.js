// about: a plain socket sees real HTTP: pipelined answers, HTTP/1.0, 100 Continue and a bad request
// hosts: node
// order: fixed
const http = require('http');
const net = require('net');
const server = http.createServer((request, response) => {
  response.sendDate = false;
  if (request.url === '/slow') return setImmediate(() => response.end('slow'));
  response.setHeader('X-Seen', request.headers['x-a'] || 'none');
  response.write('é');
  response.end('!');
  try {
    response.setHeader('late', '1');
  } catch (error) {
    console.log(error.code, error.message);
  }
}).listen(0, '127.0.0.1', () => next([
  'GET /slow HTTP/1.1\r\nHost: h\r\n\r\nGET / HTTP/1.1\r\nHost: h\r\nX-A: 1\r\nx-a: 2\r\nConnection: close\r\n\r\n',
  'GET / HTTP/1.0\r\n\r\n',
  'PUT / HTTP/1.1\r\nHost: h\r\nExpect: 100-continue\r\nConnection: close\r\nContent-Length: 1\r\n\r\nx',
  'hello',
]));
function next([text, ...rest]) {
  if (!text) return server.close();
  let answer = '';
  net.connect(server.address().port, '127.0.0.1').on('data', (data) => { answer += data; }).on('close', () => {
    console.log(JSON.stringify(answer));
    next(rest);
  }).write(text);
}
