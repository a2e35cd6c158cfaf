// What paths.mjs times. `request(n)` is a request of size n, and `answer(n)` a text that the right answer holds.
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('\n');
const printed = (n) => `"done ${n}"`;
const DONE = "console.log('done', count)";

const path = (title, size, source, fields = {}, operation = 'run', answer = printed) => ({
  title, size, operation, answer, request: (n) => ({ source: `let count = 0;\n${source(n)}`, ...fields }),
});
const repeat = (n, code) => `for (let i = 0; i < ${n}; i++) ${code};`;
const last = (n) => `() => { if (++count === ${n}) ${DONE}; }`;
const timers = (n) => repeat(n, `setTimeout(${last(n)}, (i * 7919) % 1000)`);
const chain = (n) => `let p = Promise.resolve(); ${repeat(n, 'p = p.then(() => count++)')} p.then(() => ${DONE});`;
const steps = (n, step) => `(async () => { for (; count < ${n}; count++) ${step}; ${DONE}; })();`;
const sleeps = (n) => steps(n, 'await new Promise((resolve) => setTimeout(resolve, 20))');
const race = (n) => `setTimeout(() => console.log('timer')); setImmediate(() => console.log('immediate')); ${sleeps(n)}`;
const CHROME = { model: 'chrome' };
const FILES = { files: { 'a.txt': 'text' } };

const dom = (n) => `
const list = document.body.appendChild(document.createElement('ul'));
const items = list.getElementsByTagName('li');
new MutationObserver((records) => { count = records.length / 5; ${DONE}; }).observe(list, { subtree: true, childList: true, attributes: true });
for (let i = 0; list.children.length < ${n}; i++) list.appendChild(document.createElement('li')).id = 'n' + i;
for (let i = 0; i < items.length; i++) items[i].textContent = i;
${repeat(n, "document.getElementById('n' + i).className = 'done'")}
list.querySelectorAll('li:nth-child(odd)').forEach((item) => item.remove());
while (list.childNodes.length) list.childNodes[0].remove();`;

const stream = (n) => `
const { Readable, Transform, Writable, pipeline } = require('stream');
pipeline(
  Readable.from(Array(${n}).fill('chunk')),
  new Transform({ transform: (chunk, encoding, done) => done(null, chunk) }),
  new Writable({ write: (chunk, encoding, done) => done(void count++) }),
  () => ${DONE},
);`;

const http = (n) => `
const http = require('http');
const server = http.createServer((request, response) => response.end('text')).listen(0, function next() {
  if (count === ${n}) return server.close(() => ${DONE});
  http.get({ port: server.address().port }, (response) => response.resume().on('end', () => next(count++)));
});`;

const orders = (title, count, source, fields) => ({
  title, operation: 'explore', answer: () => `"complete":true`, orderings: count, request: () => ({ source, ...FILES, ...fields }),
});

export const PATHS = [
  path('run, node', 5, sleeps),
  path('run, chrome', 5, sleeps, CHROME),
  path('trace, node', 5, sleeps, { trace: true }),
  path('trace, chrome', 5, sleeps, { trace: true, ...CHROME }),
  path('compare, three models', 5, sleeps, { models: ['node10', 'node26', 'firefox'] }, 'compare'),
  path('explore, one race', 5, race, {}, 'explore'),
  path('check, one race', 5, race, { expect: { deterministic: true } }, 'check', () => '"verdict":"fail"'),
  path('stream, chunks', 10, stream),
  path('http, requests', 1, http),
  path('fs in an ES module, reads', 3, (n) => `import { readFile } from 'node:fs/promises'; ${steps(n, "await readFile('a.txt')")}`, FILES),
  path('printed objects', 5, (n) => `${repeat(n, 'console.log({ i, list: [++count], map: new Map([[1, 2]]) })')} ${DONE};`),
  path('DOM, nodes', 1000, dom, CHROME),
  path('timers, node', 10_000, timers),
  path('timers, chrome', 10_000, timers, CHROME),
  path('promise chain, steps', 10_000, chain),
  path('traced promise chain, steps', 1000, chain, { trace: true }),
  path('log lines', 999, (n) => `${repeat(n, "console.log('line', ++count)")} ${DONE};`),
  path('source of functions, KiB', 100, (n) => `${times(n * 20, (i) => `function f${10_000 + i}() { return ++count; } f${10_000 + i}();`)}\ncount /= 20; ${DONE};`),
  path('source of constants, KiB', 100, (n) => `${times(n * 40, (i) => `const c${10_000 + i} = ++count;`)}\ncount /= 40; ${DONE};`),
  orders('720 orders of six fetch calls', 720, "for (let i = 0; i < 6; i++) fetch('a.txt').then(() => console.log(i));", CHROME),
  orders('24 orders of four file reads', 24, "for (let i = 0; i < 4; i++) require('fs').readFile('a.txt', () => console.log(i));"),
];
