// about: the errors for bad arguments, for late writes and for a port that nobody listens on
// hosts: node
// order: fixed
const http = require('http');
const attempt = (action) => {
  try {
    console.log('gave', action());
  } catch (error) {
    console.log(error.code, error.message);
  }
};
attempt(() => http.get('https://127.0.0.1/'));
attempt(() => http.get({ host: '127.0.0.1', path: '/a b' }));
attempt(() => http.get({ host: '127.0.0.1', method: 'a b' }));
attempt(() => [http.METHODS.length, Object.keys(http.STATUS_CODES).length, http.STATUS_CODES[418]]);
const server = http.createServer((request, response) => {
  attempt(() => response.setHeader('a b', 1));
  attempt(() => response.setHeader('a', 'x\n'));
  attempt(() => response.setHeader('a', undefined));
  attempt(() => response.writeHead(42));
  attempt(() => response.setHeader('A', [1, 2]) === response);
  attempt(() => [response.getHeaderNames(), response.getHeader('a'), response.headersSent]);
  attempt(() => response.end(1));
  response.on('error', (error) => console.log('error', error.code));
  response.end('done');
  attempt(() => response.writeHead(500) === response);
  attempt(() => response.write('late', (error) => console.log('callback', error.code)));
}).listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (response) => response.resume().on('end', () => server.close(() => {
    http.get(target).on('error', (error) => console.log(error.code, error.syscall)).on('close', () => console.log('close'));
  })));
});
