// about: the events of a request that is aborted or opened again, at each of its stages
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
  const ended = new Promise((resolve) => {
    x.addEventListener('loadend', () => setTimeout(resolve));
    x.addEventListener('readystatechange', () => x.readyState === 4 && setTimeout(resolve, 5));
  });
  try { act(x); seen.push('|'); await ended; } catch (error) { seen.push(error.name, error.message.replace(/https:[^']*/, '')); }
  console.log(label, seen.join(' '), '=', x.readyState, x.status, x.responseText);
}
const get = (x, url, isAsync = true) => { x.open('GET', url, isAsync); x.send(); };
(async () => {
  await trace('abort', (x) => { get(x, 'a.txt'); x.abort(); });
  await trace('reopen', (x) => { get(x, 'a.txt'); get(x, 'd.json'); });
  for (const state of [2, 3, 4]) await trace(`abort at ${state}`, (x) => { x.onreadystatechange = () => x.readyState === state && x.status && x.abort(); get(x, 'a.txt'); });
  for (const type of ['loadstart', 'progress', 'load']) await trace(`abort in ${type}`, (x) => { x[`on${type}`] = () => x.abort(); get(x, 'a.txt'); });
})();
