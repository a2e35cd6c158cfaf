// about: what a reply holds, and how reading it fails
// hosts: browser
// order: fixed
// request: {"files": {"a.txt": "héllo", "d.json": "{\"n\": 1}", "empty.txt": "", "sub/b c.js": "1"}}
const probes = [
  ...['a.txt', '/d.json?x=1#f', './sub/../sub/b c.js', 'missing', 'data:text/x;base64,aGk=', 'data:,a%20b'].map((url) => async () => {
    const r = await fetch(url);
    return [r.status, r.statusText, r.ok, r.type, r.url.replace(/^http:..[^/]*/, ''), r.redirected, JSON.stringify([...r.headers]), await r.text(), r.bodyUsed];
  }),
  async () => (await fetch(new Request('d.json', { method: 'post', body: 'x' }))).json().then((o) => o.n),
  async () => (await fetch('a.txt')).headers.set('a', 'b'),
  ...['missing', 'a.txt'].map((url) => async () => (await fetch(url)).json()),
];
(async () => {
  for (const probe of probes) {
    try { console.log(String(await probe())); } catch (error) { console.log(error.name, error.message); }
  }
})();
