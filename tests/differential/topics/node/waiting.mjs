// The promise forms of timers, and contexts that follow callbacks.
const promised = (g, name) => (g.major < 16 ? `require('util').promisify(${name})` : `require('timers/promises').${name}`);
const storage = "(global.storage = global.storage || new (require('async_hooks').AsyncLocalStorage)())";

export const statements = [
  { make: (g) => g.code`${promised(g, 'setTimeout')}(${g.pick(0, 25)}, 'v').then((v) => {${g.block('slept', 'v')}});` },
  { make: (g) => g.code`${promised(g, 'setImmediate')}('v').then((v) => {${g.block('yielded', 'v')}});` },
  { since: 16, make: (g) => g.code`{ const c = new AbortController(); ${promised(g, 'setTimeout')}(25, 'v', { signal: c.signal }).catch((e) => e.name).then((v) => {${g.block('signalled', 'v')}}); ${g.pick('', 'c.abort();', 'setImmediate(() => c.abort());')} }` },
  { since: 16, make: (g) => g.code`(async () => { for await (const v of ${promised(g, 'setInterval')}(25, 'v')) break;${g.block('beat')}})();` },
  { since: 12, make: (g) => g.code`${storage}.run('${g.name('store')}', () => {${g.block('run')}});` },
  { since: 12, weight: 2, make: (g) => g.code`${g.pick('setImmediate', 'process.nextTick', 'queueMicrotask')}(() => {${g.block('in', `${storage}.getStore()`)}});` },
];
