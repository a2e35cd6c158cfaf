// about: the events of both ends of a chunked POST, each with the tick that follows it
// hosts: node
// order: fixed
const http = require('http');
const watch = (name, emitter, events) => events.split(' ').forEach((event) => emitter.on(event, (x) => {
  console.log(name, event, x instanceof Error ? x.code : '');
  process.nextTick(() => console.log('  tick after', name, event));
}));
const server = http.createServer((request, response) => {
  console.log('request', request.headers['transfer-encoding'], request.headers.connection);
  Promise.resolve().then(() => console.log('microtask of the handler', request.complete));
  watch('req', request, 'data end close');
  watch('res', response, 'finish close');
  request.on('end', () => {
    response.write('a', () => console.log('written'));
    response.write('b');
    response.end('c', () => console.log('ended'));
  });
}).listen(0, '127.0.0.1', () => {
  const request = http.request({ host: '127.0.0.1', port: server.address().port, method: 'POST' }, (response) => {
    watch('answer', response, 'data end close');
    response.on('end', () => setTimeout(() => server.close(() => console.log('closed')), 30));
  });
  watch('client', request, 'socket finish response close');
  request.write('1');
  request.end('2');
});
