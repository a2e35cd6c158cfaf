// about: what fetch, Request, Response and Headers refuse or drop in a page
// hosts: browser
// order: fixed
const probes = [
  () => fetch('http://'),
  () => fetch(),
  () => new Request('http://a:b@example.invalid/'),
  () => fetch('a.txt', { body: 'x' }),
  () => fetch('a.txt', { method: 'a b' }),
  () => fetch('a.txt', { method: 'trace' }),
  () => fetch('a.txt', { signal: AbortSignal.abort() }),
  () => new Request('http://'),
  () => new Request('a', { body: 'x' }),
  () => new Response().json(),
  () => new Response('{').json(),
  () => new Headers().append('a b', 'c'),
  () => new Headers().set('a', 'b\nc'),
  () => { const r = new Response('1'); r.text(); return r.json(); },
  () => { const r = new Response('1'); r.text(); return r.clone(); },
  () => { const r = new Request('a', { method: 'PUT', body: 'x' }); r.text(); return r.clone(); },
  () => { const r = new Request('a', { method: 'PUT', body: 'x' }); r.text(); return fetch(r); },
  () => new Response('', { status: 99 }),
  () => new Response('x', { status: 204 }),
  () => Response.json(undefined),
  () => Response.redirect('a', 200),
  () => JSON.stringify([...new Request('a', { headers: { cookie: 'a', 'sec-x': 'b', ok: 'c' } }).headers]),
  () => JSON.stringify([...new Response('a', { headers: { 'set-cookie': 'a' } }).headers, ...Response.json(1).headers]),
  () => new Headers([['cookie', 'a'], ['cookie', 'b']]).get('cookie'),
  () => [fetch.length, String(new Response()), String(new Headers())],
];
(async () => {
  for (const probe of probes) {
    try { console.log(String(await probe())); } catch (error) { console.log(error.name, error.message.replace('\n', ' ')); }
  }
})();
