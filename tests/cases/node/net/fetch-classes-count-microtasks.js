// about: the values of Headers, Request and Response, and the microtasks that reading a body takes
// hosts: node
// order: fixed
async function count(name, start) {
  let hops = 0;
  const hop = () => ++hops < 30 && Promise.resolve().then(hop);
  Promise.resolve().then(hop);
  console.log(name, await start().catch((error) => error.message), hops);
  await new Promise(setImmediate);
}
async function main() {
  const headers = new Headers({ B: '1', a: ' 2 ' });
  headers.append('b', '3');
  console.log([...headers], headers.get('none'), headers.has('A'));
  const request = new Request('http://127.0.0.1/a b', { method: 'put', body: new URLSearchParams({ a: 'b c' }) });
  console.log(request.method, request.url, request.headers.get('content-type'), request.signal.aborted);
  await count('request', () => new Request(request.url, { method: 'PUT', body: new URLSearchParams({ a: 'b c' }) }).text());
  await count('json', () => Response.json({ a: 1 }, { status: 404 }).json());
  await count('empty', () => new Response().text());
  await count('bad url', () => fetch('nowhere'));
  await count('bad scheme', () => fetch('foo://bar'));
  await count('aborted', () => fetch('foo://bar', { signal: AbortSignal.abort() }));
}
if (typeof fetch === 'function') main();
