// Event targets, signals and message ports.
const channel = "const { port1, port2 } = new (require('worker_threads').MessageChannel)();";
const ends = (g) => g.pick(['port1', 'port2'], ['port2', 'port1']);

function exchange(g) {
  const [near, far] = ends(g);
  return g.code`{ ${channel} ${far}.on('message', (v) => { if (v === 2) ${g.pick(near, far)}.close();${g.block('message', 'v')}}); ${near}.postMessage(1); ${near}.postMessage(2); }`;
}

function reply(g) {
  const [near, far] = ends(g);
  return g.code`{ ${channel} ${far}.once('message', (v) => ${far}.postMessage(v)); ${near}.once('message', (v) => {${g.block('reply', 'v')}}); ${near}.postMessage('v'); }`;
}

function closing(g) {
  const [near, far] = ends(g);
  return g.code`{ ${channel} ${far}.on('message', () => {${g.block('last')}}); ${g.pick(near, far)}.on('close', () => {${g.block('closed')}}); ${g.pick('', `${near}.postMessage(0);`)} ${near}.close(); }`;
}

export const statements = [
  { since: 12, make: exchange },
  { since: 12, make: reply },
  { since: 12, make: closing },
  { since: 18, make: (g) => g.code`{ const name = String(global.channels = (global.channels || 0) + 1); const a = new BroadcastChannel(name), b = new BroadcastChannel(name); b.onmessage = (e) => { a.close(); b.close();${g.block('broadcast', 'e.data')}}; a.postMessage('v'); }` },
  { since: 16, make: (g) => g.code`{ const t = new EventTarget(); t.addEventListener('e', ${g.pick('', 'async ')}() => {${g.block('heard')}}); t.addEventListener('e', { handleEvent() {${g.block('handled')}} }); t.dispatchEvent(new Event('e')); }` },
  { since: 16, make: (g) => g.code`{ const c = new AbortController(); require('events').once(new EventTarget(), 'e', { signal: c.signal }).catch(() => {${g.block('gave up')}}); c.signal.onabort = () => {${g.block('aborted')}}; ${g.pick('setImmediate', 'process.nextTick', 'queueMicrotask')}(() => c.abort()); }` },
];
