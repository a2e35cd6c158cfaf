// about: parallel fetches arrive in order, a slow body is waited for, and a closed port refuses
// hosts: node
// order: fixed
const server = require('http').createServer((request, response) => {
  console.log('request', request.url);
  response.setHeader('Connection', 'close');
  response.write('a');
  setTimeout(() => response.end('b'), Number(request.url.slice(1)));
});
async function main() {
  const base = 'http://127.0.0.1:' + server.address().port;
  await Promise.all([600, 200, 400].map(async (delay) => console.log(delay, await (await fetch(base + '/' + delay)).text())));
  await new Promise((resolve) => server.close(resolve));
  await fetch(base).catch((error) => console.log(error.message, error.cause.code));
}
if (typeof fetch === 'function') server.listen(0, '127.0.0.1', main);
