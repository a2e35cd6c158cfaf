// about: the events of a request that succeeds, is missing or fails
// hosts: browser
// order: fixed
// request: {"files": {"a.txt": "héllo", "d.json": "{\"n\": 1}", "empty.txt": "", "sub/b c.js": "1"}}
const TYPES = ['readystatechange', 'loadstart', 'progress', 'load', 'error', 'abort', 'timeout', 'loadend'];
async function trace(label, act) {
  const x = new XMLHttpRequest();
  const seen = [];
  for (const type of TYPES) {
    x.addEventListener(type, (e) => seen.push(type === TYPES[0] ? `${x.readyState}/${x.status}` : `${type}(${x.readyState},${e.loaded},${e.total},${e.lengthComputable})`));
    x.upload.addEventListener(type, (e) => seen.push(`up-${type}(${e.loaded},${e.total})`));
  }
  const ended = new Promise((resolve) => { x.addEventListener('loadend', () => setTimeout(resolve)); });
  try { act(x); seen.push('|'); await ended; } catch (error) { seen.push(error.name, error.message.replace(/https:[^']*/, '')); }
  console.log(label.replace(/https:.*/, 'other origin'), seen.join(' '), '=', x.readyState, x.status, x.responseText);
}
const get = (x, url, isAsync = true) => { x.open('GET', url, isAsync); x.send(); };
(async () => {
  const otherOrigin = (await fetch('a.txt')).url.replace('http:', 'https:');
  for (const url of ['a.txt', 'empty.txt', 'missing', otherOrigin]) {
    await trace(url, (x) => get(x, url));
    await trace(`sync ${url}`, (x) => get(x, url, false));
  }
  await trace('head', (x) => { x.open('HEAD', 'a.txt'); x.send(); });
  await trace('post', (x) => { x.open('POST', 'a.txt'); x.send('abc'); });
  await trace('post fails', (x) => { x.open('POST', otherOrigin); x.send('abc'); });
  await trace('post abort', (x) => { x.open('POST', 'a.txt'); x.send('abc'); x.abort(); });
})();
