// Streams of every kind, with hooks that answer now, later or with an error, and every way to drive them.
const S = "require('stream')";
const EVENTS = ['end', 'finish', 'close', 'drain', 'pause', 'resume', 'unpipe', 'prefinish'];
const ERROR = 'e && (e.code || e.message)';

const rarely = (g, text, odds = 6) => (g.below(odds) === 0 ? text : '');
const failure = (g) => rarely(g, `new Error('${g.name('bad')}')`, 9);
const sometime = (g, code) => g.pick(code, code, code, `process.nextTick(() => { ${code} });`, `Promise.resolve().then(() => { ${code} });`, `setImmediate(() => { ${code} });`);
const hook = (g, name, parameters, body) => `${name}(${parameters}) { ${g.log(name)} ${sometime(g, body)} },\n`;

/** Ticks and microtasks that count themselves, so that one more or less of either shows. */
const ruler = (g) => g.pick(
  `{ let n = 0; (function t() { ${g.log('tick', 'n')} if (++n < 7) process.nextTick(t); })(); }`,
  `{ let n = 0; (function t() { ${g.log('hop', 'n')} if (++n < 30) (n % 6 ? (f) => Promise.resolve().then(f) : process.nextTick)(t); })(); }`);

const common = (g) => rarely(g, 'objectMode: true, ', 3) + rarely(g, `highWaterMark: ${g.pick(0, 1, 2, 4)}, `, 2) +
  rarely(g, `autoDestroy: ${g.pick(true, false)}, `) + rarely(g, 'emitClose: false, ', 15) +
  rarely(g, hook(g, 'destroy', 'e, cb', `cb(${g.pick('e', 'e', 'null')});`)) + rarely(g, hook(g, 'construct', 'cb', `cb(${failure(g)});`), 8);
const reading = (g) => hook(g, 'read', '', `this.n = (this.n || 0) + 1; if (this.n <= 3) this.push('r' + this.n); else if (this.n === 4) ${g.pick('this.push(null)', 'this.push(null)', 'this.push(null)', `this.destroy(${g.pick('', "new Error('torn')")})`)};`);
const writing = (g) => hook(g, 'write', 'c, _, cb', `cb(${failure(g)});`) + rarely(g, hook(g, 'writev', 'c, cb', 'cb();'), 4) + rarely(g, hook(g, 'final', 'cb', `cb(${failure(g)});`), 3);

function watched(g, made) {
  const label = g.name('s');
  return `((s) => { for (const n of ${JSON.stringify(EVENTS)}) s.on(n, () => console.log('${label}', n));
    return s.on('error', (e) => console.log('${label}', 'error', ${ERROR})); })(${made})`;
}

const iterable = (g) => g.pick("['a', 'b', 'c']", "['a', Promise.resolve('b')]",
  `(${g.pick('async ', '')}function* () { try { yield 'a'; ${g.log('gen')} yield 'b'; ${rarely(g, "throw new Error('gen');")} } finally { ${g.log('left')} } })()`);
const through = (g) => watched(g, g.pick(`new (${S}.PassThrough)({ ${common(g)} })`,
  `new (${S}.Transform)({ ${common(g)} ${hook(g, 'transform', 'c, _, cb', `cb(${failure(g) || 'null'}, c);`)} ${rarely(g, hook(g, 'flush', 'cb', "cb(null, 'z');"), 2)} })`));
const duplex = (g) => watched(g, `new (${S}.Duplex)({ ${rarely(g, 'allowHalfOpen: false, ', 2)} ${common(g)} ${reading(g)} ${writing(g)} })`);
const from = (g) => watched(g, `${S}.Readable.from(${iterable(g)})`);
const readable = (g) => watched(g, `new (${S}.Readable)({ ${common(g)} ${reading(g)} })`);
const writable = (g) => watched(g, `new (${S}.Writable)({ ${common(g)} ${writing(g)} })`);
const source = (g) => g.pick(readable, readable, readable, duplex, g.major === 11 ? readable : from)(g);
const sink = (g) => g.pick(writable, writable, writable, duplex, through)(g);

const steps = (g, ...makers) => Array.from({ length: 1 + g.below(5) }, () => sometime(g, g.pick(...makers)())).join('\n');
const callback = (g, stem) => `(e) => { ${g.log(stem, ERROR)} }`;
const anyStep = (g) => g.pick(`s.destroy(${failure(g)});`, `${S}.finished(s, ${callback(g, 'finished')});`, g.log('state', 's.readable', 's.writable', 's.destroyed'));
const writeSteps = (g) => steps(g,
  ...Array(3).fill(() => g.log('room', `s.write('ab'${rarely(g, `, ${callback(g, 'written')}`, 2)})`)),
  () => g.pick('s.cork();', 's.uncork();'),
  () => `s.end(${g.pick('', "'e'", callback(g, 'ended'), `'e', ${callback(g, 'ended')}`)});`,
  () => anyStep(g));
const readSteps = (g) => steps(g,
  () => `s.on('data', (c) => { ${g.log('data', 'String(c)')} });`,
  () => `s.${g.pick('on', 'once')}('readable', () => { ${g.log('readable', `String(s.read(${g.pick('', '', 1, 3)}))`)} });`,
  () => g.pick('s.pause();', 's.resume();', 's.unpipe();', g.log('got', 'String(s.read())', 's.isPaused()')),
  () => `s.pipe(${sink(g)});`,
  () => anyStep(g));

const settled = (g) => `.then((v) => { ${g.log('value', 'String(v)')} }, ${callback(g, 'rejected')})`;
const loop = (g, body) => `for await (const c of s) { ${g.log('chunk', 'String(c)')} ${body} ${rarely(g, g.pick('break;', "throw new Error('body');"), 4)} }`;
const middle = (g, ...makers) => Array.from({ length: g.below(3) }, () => `${g.pick(...makers)(g)},\n`).join('');
const generator = (g) => `async function* (s) { ${loop(g, 'yield c;')} }`;
const consumer = (g) => `async (s) => { ${loop(g, '')} return 'v'; }`;
const stages = (g) => `${g.pick(source, iterable)(g)},\n${middle(g, through, generator)}${g.pick(sink, consumer)(g)}`;
const mapped = (g) => g.pick(`.map(async (c) => c + 1, { concurrency: ${g.pick(1, 2)} })`, ".filter((c) => c != 'a')", '.take(2)', '.drop(1)', '.flatMap((c) => [c, c])', '');
const reduced = (g) => g.pick('.toArray()', `.forEach(() => { ${g.log('each')} })`, '.reduce((a, c) => a + c)', ".some((c) => c == 'b')", '.every((c) => c)', '.find((c) => c)');
const composed = (g) => g.pick(`${S}.compose(${g.pick(through, generator)(g)}, ${g.pick(through, generator, writable)(g)})`,
  `${S}.Duplex.from(${g.pick(generator(g), `async (s) => { ${loop(g, '')} }`, `{ readable: ${readable(g)}, writable: ${writable(g)} }`)})`);

const measured = (weight, since, make) => ({ weight, since, make: (g) => g.code`{ ${make(g)}\n${ruler(g)} }` });

export const statements = [
  measured(3, 0, (g) => `const s = ${sink(g)};\n${writeSteps(g)}`),
  measured(3, 0, (g) => `const s = ${source(g)};\n${readSteps(g)}`),
  measured(2, 0, (g) => `const s = ${through(g)};\n${writeSteps(g)}\n${readSteps(g)}`),
  measured(2, 0, (g) => `${S}.pipeline(${source(g)},\n${middle(g, through)}${sink(g)}, ${callback(g, 'piped')});`),
  measured(2, 0, (g) => `(${consumer(g)})(${source(g)})${settled(g)};`),
  measured(2, 14, (g) => `${S}.pipeline(${stages(g)}, ${callback(g, 'piped')});`),
  measured(1, 16, (g) => `${S}.promises.pipeline(${stages(g)})${settled(g)};`),
  measured(2, 18, (g) => `const s = ${watched(g, composed(g))};\n${writeSteps(g)}\n${readSteps(g)}`),
  measured(2, 18, (g) => `${source(g)}${mapped(g)}${reduced(g)}${settled(g)};`),
];
