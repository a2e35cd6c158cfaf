// about: a request that nobody reads ends and closes after its response has finished
// hosts: node
// order: fixed
const http = require('http');
const server = http.createServer((request, response) => {
  request.on('end', () => console.log('request end')).on('close', () => console.log('request close'));
  response.on('finish', () => console.log('finish')).on('close', () => console.log('response close'));
  response.end();
}).listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.resume().on('end', () => server.close());
  });
});
