// about: what XMLHttpRequest and ProgressEvent give and throw
// hosts: browser
// order: fixed
// request: {"files": {"a.txt": "héllo", "d.json": "{\"n\": 1}", "empty.txt": "", "sub/b c.js": "1"}}
const load = (url, type) => new Promise((resolve) => {
  const x = new XMLHttpRequest();
  x.open('GET', url);
  x.responseType = type;
  x.timeout = 5000;
  x.onload = () => resolve(x);
  x.send();
});
const opened = (isAsync = true) => { const x = new XMLHttpRequest(); x.open('GET', 'a.txt', isAsync); return x; };
const probes = [
  (x) => JSON.stringify([x.readyState, x.status, x.statusText, x.response, x.responseText, x.responseURL, x.responseType, x.responseXML, x.timeout, x.withCredentials, x.DONE, XMLHttpRequest.LOADING, x.getAllResponseHeaders(), x.getResponseHeader('a'), `${x}`, `${x.upload}`, x instanceof EventTarget]),
  async () => { const x = await load('a.txt#f', ''); return JSON.stringify([x.response, x.statusText, x.responseURL.split('/').pop(), x.getAllResponseHeaders(), x.getResponseHeader('Content-Type'), x.responseXML]); },
  async () => { const x = await load('d.json', 'json'); return [x.response.n, x.response === x.response]; },
  async () => (await load('a.txt', 'json')).response,
  async () => (await load('a.txt', 'arraybuffer')).response.byteLength,
  async () => (await load('d.json', 'json')).responseText,
  async () => { (await load('a.txt', '')).responseType = 'json'; },
  (x) => { x.responseType = 'nonsense'; return `[${x.responseType}]`; },
  (x) => x.send(),
  () => { const x = opened(); x.send(); x.send(); },
  (x) => x.setRequestHeader('a', 'b'),
  (x) => x.open('GET', 'http://'),
  (x) => x.open('a b', 'a'),
  (x) => x.open('TRACE', 'a'),
  () => { opened(false).timeout = 1; },
  () => { opened(false).responseType = 'json'; },
  (x) => { x.timeout = 1; x.open('GET', 'a', false); },
  (x) => { x.responseType = 'json'; x.open('GET', 'a', false); },
  () => { const e = new ProgressEvent('p', { loaded: 5e9, lengthComputable: 1 }); return [e.loaded, e.total, e.lengthComputable, e instanceof Event]; },
];
(async () => {
  for (const probe of probes) {
    try { console.log(String(await probe(new XMLHttpRequest()))); } catch (error) { console.log(error.name, error.message); }
  }
})();
