// about: the events of each end when a request is aborted, dropped, cut short or times out
// hosts: node
// order: fixed
const http = require('http');
const logs = { client: [], server: [] };
const watch = (side, name, emitter, events) => events.split(' ').forEach((event) => emitter.on(event, (x) => {
  logs[side].push(name + '.' + event + (x instanceof Error ? ':' + x.message : ''));
}));
const server = http.createServer((request, response) => {
  watch('server', 'req', request, 'aborted error close');
  watch('server', 'res', response, 'finish close');
  if (request.url === '/drop') request.socket.destroy();
  if (request.url === '/cut' || request.url === '/leave') response.write('part');
  if (request.url === '/cut') setImmediate(() => response.destroy());
}).listen(0, '127.0.0.1', () => next(['/early', '/destroy', '/drop', '/cut', '/leave', '/slow']));
function next([path, ...rest]) {
  if (!path) return server.close();
  const request = http.get({ host: '127.0.0.1', port: server.address().port, path, agent: false }, (response) => {
    watch('client', 'res', response, 'data aborted error end close');
    if (path === '/leave') response.on('data', () => request.abort());
  });
  watch('client', 'req', request, 'socket abort timeout error close');
  if (path === '/early') request.abort();
  if (path === '/destroy') request.destroy(new Error('mine'));
  if (path === '/slow') request.setTimeout(40, () => request.destroy());
  setTimeout(() => {
    console.log(path, logs.client.splice(0).join(' '), '|', logs.server.splice(0).join(' '));
    next(rest);
  }, 120);
}
