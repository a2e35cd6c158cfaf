// fetch and XMLHttpRequest. Where a reply would race other tasks, the request is aborted or synchronous.
export const request = { files: { 'a.txt': 'A', 'd.json': '[1]' } };

const url = (g) => g.pick('a.txt', 'd.json', 'missing');
const handler = (g) => `x.on${g.pick('readystatechange', 'loadstart', 'load', 'abort', 'loadend')}`;

// The model of Firefox refuses a synchronous request while other tasks wait.
const send = (g) => (g.model !== 'firefox' || g.isFirst ? `x.open('GET', '${url(g)}', false); x.send();` : `x.open('GET', '${url(g)}');`);

export const statements = [
  { make: (g) => g.code`{ const c = new AbortController(); fetch('${url(g)}', { signal: c.signal }).catch((e) => {${g.block('aborted', 'e.name')}}); c.abort(); }` },
  { make: (g) => g.code`fetch(${g.pick("'http://'", "'a.txt', { body: 'x' }", "'a.txt', { signal: AbortSignal.abort() }")}).catch((e) => {${g.block('refused', 'e.name')}});` },
  { make: (g) => g.code`{ const x = new XMLHttpRequest(); ${handler(g)} = ${handler(g)} = (e) => { ${g.log('xhr', 'e.type + x.readyState')} queueMicrotask(() => { ${g.log('after')} }); }; ${send(g)} ${g.log('sync', 'x.status')} }` },
  { make: (g) => g.code`{ const x = new XMLHttpRequest(); ${handler(g)} = ${handler(g)} = (e) => { ${g.log('xhr', 'e.type + x.readyState')} queueMicrotask(() => { ${g.log('after')} }); }; x.open('GET', '${url(g)}'); x.send(); x.abort(); }` },
  { make: (g) => g.code`if (!window.asked) { window.asked = true; setTimeout(() => fetch('${url(g)}').then((r) => r.${g.pick('text', 'json', 'arrayBuffer')}()).finally(() => {${g.block('read')}}).catch(() => {}), 150); }` },
  { make: (g) => g.code`if (!window.asked) { window.asked = true; setTimeout(() => { const x = new XMLHttpRequest(); ${handler(g)} = (e) => { ${g.log('xhr', 'e.type + x.readyState')} queueMicrotask(() => { ${g.log('after')} }); }; x.addEventListener('loadend', () => {${g.block('ended')}}); x.open('GET', '${url(g)}'); x.send(); }, 150); }` },
];
