// The soak's requests. Each carries a tag, which its answer must hold, and no other.
const log = (tag) => `console.log('${tag}');`;
const RACE = "setTimeout(() => console.log('timer')); setImmediate(() => console.log('immediate'));";
const COMPLETED = /"status":"completed"/;

const kind = (weight, answer, source, fields = {}, rest = {}) => ({
  weight, answer, make: (tag) => ({ body: { source: log(tag) + source, ...fields }, ...rest }),
});
const hostile = (weight, answer, source, fields = {}) => ({
  ...kind(weight, answer, source, { limits: { cpuMs: 50 }, ...fields }), isHostile: true,
});
const limit = (name) => new RegExp(`"limit":{"name":"(${name})"`);

export const KINDS = [
  kind(8000, /"tag\d+x","job","timer"/, "setTimeout(() => console.log('timer'), 50); queueMicrotask(() => console.log('job'));"),
  kind(3000, /"tag\d+x","undefined 1"/, 'console.log(typeof leak, [1].map((n) => n)[0]);'),
  kind(2000, COMPLETED, RACE, { model: 'node10' }),
  kind(2000, COMPLETED, "document.body.onclick = () => console.log('click'); document.body.click();", { model: 'chrome' }),
  kind(600, /"trace":/, RACE, { trace: true }),
  kind(600, /"complete":true/, RACE, {}, { path: 'explore' }),
  kind(300, /"same":true/, '', { models: ['node12', 'node22', 'firefox'] }, { path: 'compare' }),
  kind(300, /"verdict":"fail"/, RACE, { expect: { deterministic: true } }, { path: 'check' }),
  kind(300, /"text"\]/, "require('fs').readFile('a.txt', 'utf8', (error, text) => console.log(text));", { files: { 'a.txt': 'text' } }),
  kind(10, COMPLETED, `/*${' '.repeat(300_000)}*/`),
  kind(2, /event: result/, 'setTimeout(() => {}, 5);', {}, { headers: { accept: 'text/event-stream' } }),
  { weight: 300, status: 400, answer: /"detail"/, make: (tag) => ({ body: { source: '', [tag]: 1 } }) },
  { weight: 300, status: 422, answer: /"line":1/, make: (tag) => ({ body: { source: `a ${tag}` } }) },
  hostile(2000, COMPLETED, 'globalThis.leak = 1; Array.prototype.map = Promise.prototype.then = console.log = null;'),
  hostile(300, /"status":"unsupported"/, "require('child_process').exec('true');"),
  hostile(10, /RangeError|"cpuMs"/, '(function recurse() { recurse(); })();'),
  hostile(10, limit('logLines|cpuMs'), "for (;;) console.log('flood');"),
  hostile(1, limit('cpuMs'), 'for (;;);'),
  hostile(1, limit('cpuMs'), "/(a+)+$/.test('a'.repeat(64) + '!');"),
  hostile(1, limit('cpuMs|callbacks'), '(function starve() { process.nextTick(starve); })();'),
  hostile(1, limit('memoryMb'), 'for (const all = []; ; ) all.push(new Uint8Array(1 << 20).fill(1));', { limits: {} }),
];
