// about: how many microtasks it takes to read a body that is in memory, or to refuse a call
// hosts: browser
// order: fixed
// request: {"files": {"a.txt": "héllo", "d.json": "{\"n\": 1}", "empty.txt": "", "sub/b c.js": "1"}}
const measure = async (label, start) => {
  let count = 0;
  let seen;
  const promise = start().then(() => { seen = count; }, () => { seen = `rejected ${count}`; });
  for (; count < 30; count++) await null;
  console.log(label, seen ?? 'task');
  await promise;
};
(async () => {
  for (const method of ['text', 'json', 'arrayBuffer', 'bytes']) {
    await measure(`string ${method}`, () => new Response('1')[method]());
    await measure(`null ${method}`, () => new Response()[method]());
  }
  await measure('empty', () => new Response('').text());
  await measure('buffer', () => new Response(new Uint8Array(2)).text());
  await measure('form', () => new Response(new URLSearchParams('a=1')).text());
  await measure('Response.json', () => Response.json(1).json());
  await measure('clone', () => new Response('1').clone().text());
  await measure('request', () => new Request('a', { method: 'POST', body: 'x' }).text());
  await measure('used', () => { const r = new Response('1'); r.text(); return r.text(); });
  await measure('bad URL', () => fetch('http://'));
  await measure('bad method', () => fetch('a.txt', { method: 'a b' }));
  await measure('aborted', () => fetch('a.txt', { signal: AbortSignal.abort() }));
  await measure('scheme', () => fetch('nothing:here'));
  await measure('data', () => fetch('data:,x'));
  for (const [name, method] of [['a.txt', 'GET'], ['empty.txt', 'GET'], ['missing', 'GET'], ['a.txt', 'HEAD']]) {
    const response = await fetch(name, { method });
    await new Promise((resolve) => setTimeout(resolve, 15));
    await measure(`late ${method} ${name}`, () => response.text());
  }
  for (const early of [true, false]) {
    const controller = new AbortController();
    const response = await fetch('a.txt', { signal: controller.signal });
    await measure(`abort ${early ? 'before' : 'while'} reading`, () => {
      if (early) controller.abort();
      const text = response.text();
      controller.abort();
      text.catch((error) => console.log(error.name, error.message));
      return text;
    });
  }
})();
