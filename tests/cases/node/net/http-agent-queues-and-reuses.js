// about: an agent with one socket serves its requests in turn, among them HEAD and 204
// hosts: node
// order: fixed
const http = require('http');
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((request, response) => {
  console.log('request', request.method, request.url);
  response.on('finish', () => console.log('finish')).on('close', () => console.log('response close'));
  request.on('close', () => console.log('request close'));
  response.writeHead(Number(request.url.slice(1)), { 'Set-Cookie': ['a', 'b'] });
  response.end('body');
}).on('connection', () => console.log('connection')).listen(0, '127.0.0.1', () => {
  for (const [method, path] of [['GET', '/200'], ['HEAD', '/200'], ['GET', '/204'], ['PUT', '/404']]) {
    http.request({ host: '127.0.0.1', port: server.address().port, method, path, agent }, (response) => {
      console.log(response.statusCode, response.statusMessage, Object.keys(response.headers).join(), response.headers['set-cookie']);
      response.on('data', (data) => console.log('data', String(data))).on('close', () => console.log('answer close'));
      response.on('end', () => {
        console.log('end', path);
        if (method === 'PUT') setTimeout(() => { agent.destroy(); server.close(); }, 30);
      });
    }).on('socket', () => console.log('socket', method, path)).on('close', () => console.log('close', path)).end();
  }
});
