// about: fetch posts, follows a redirect, reads a body once, and fails when aborted or dropped
// hosts: node
// order: fixed
const server = require('http').createServer((request, response) => {
  console.log('request', request.method, request.url, Object.keys(request.headers).join());
  if (request.url === '/drop') return request.socket.destroy();
  if (request.url === '/hang') return server.emit('hanging');
  if (request.url === '/old') return response.writeHead(302, { location: '/new' }).end();
  let body = '';
  request.on('data', (data) => { body += data; }).on('end', () => response.end(JSON.stringify({ body })));
});
const report = (error) => console.log(error.name, error.message, error.cause && error.cause.code);
async function main() {
  const base = 'http://127.0.0.1:' + server.address().port;
  const response = await fetch(base + '/echo', { method: 'post', body: 'é', headers: { 'X-A': '1' } });
  console.log(response.ok, response.status, response.statusText, response.headers.get('content-length'));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
  console.log(await response.json(), response.bodyUsed);
  await response.text().catch(report);
  const moved = await fetch(base + '/old', { method: 'POST', body: 'x' });
  console.log(moved.redirected, moved.url.slice(base.length), await moved.clone().text(), await moved.text());
  await fetch(base + '/drop').catch(report);
  const controller = new AbortController();
  server.on('hanging', () => controller.abort());
  await fetch(base + '/hang', { signal: controller.signal }).catch(report);
  await fetch('nowhere').catch(report);
  server.close();
  server.closeAllConnections();
}
if (typeof fetch === 'function') server.listen(0, '127.0.0.1', main);
