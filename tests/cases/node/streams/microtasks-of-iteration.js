// about: iterators, operators, pipelines of functions and compose take their version's microtasks and ticks
// hosts: node
// order: fixed
const { Duplex, PassThrough, Readable, Writable, compose, pipeline } = require('stream');
let beat = 0;
const log = (...values) => console.log(beat, ...values);
const source = (...values) => new Readable({ objectMode: true, read() { this.push(values.length ? values.shift() : null); } });
const sink = () => new Writable({ objectMode: true, highWaterMark: 1, write(value, _, done) { log('write', value); process.nextTick(done); } });
const watch = (stream) => {
  for (const name of ['data', 'end', 'finish', 'close', 'error']) stream.on(name, (value) => log(name, String(value)));
  return stream;
};
async function* double(values) { for await (const value of values) yield value * 2; }
async function* failing() { yield 1; throw new Error('gen'); }
const done = (error, value) => log('done', String(error), value);
const programs = [
  [10, async () => { for await (const value of source(1, 2, 3)) { log(value); if (value === 2) break; } }],
  [10, () => { const it = source(1)[Symbol.asyncIterator](); for (let i = 0; i < 3; i++) it.next().then((step) => log(step)); }],
  [12, async () => { for await (const value of Readable.from(failing())) log(value); }],
  [12, () => { const r = watch(Readable.from(double([1, 2, 3]))); r.once('data', () => r.destroy()); }],
  [14, () => { pipeline([1, 2], double, sink(), done); }],
  [14, () => { pipeline(failing, sink(), done); }],
  [14, () => { pipeline(source(1), async (values) => { for await (const value of values) return value; }, done); }],
  [16, () => source(1, 2, 3).drop(1).take(1).toArray()],
  [16, () => source(1, 2, 3).reduce((sum, value) => sum + value)],
  [18, () => source(1, 2, 3).map(async (value) => value + 1, { concurrency: 2 }).flatMap((value) => [value, 0]).toArray()],
  [18, () => source(1, 2).forEach((value) => log(value))],
  [18, () => source(1, 2).find((value) => value > 1)],
  [18, () => source(1, 2).some((value) => value > 0)],
  [18, () => source(1, 2).every((value) => value > 0)],
  [18, () => source(1, 2).map(() => { throw new Error('map'); }).toArray()],
  [18, () => source(1, 2).compose(double).toArray()],
  [18, () => { watch(compose(new PassThrough({ objectMode: true }), double)).end(1); }],
  [18, () => { watch(compose(double, sink())).end(1); }],
  [18, () => { watch(Duplex.from({ readable: source(1), writable: sink() })).end(2); }],
  [18, () => { watch(Duplex.from(async (values) => { for await (const value of values) log(value); })).end(1); }],
  [18, () => { watch(Duplex.from(double)).destroy(); }],
  [18, () => { watch(Duplex.from(Promise.resolve(1))); }],
].filter(([since]) => since <= parseInt(process.versions.node, 10));
function count() {
  if (++beat < 150) (beat % 7 ? (next) => Promise.resolve().then(next) : process.nextTick)(count);
}
(function run(index) {
  if (index === programs.length) return;
  beat = 0;
  console.log('program', index);
  const result = programs[index][1]();
  if (result) result.then((value) => log('value', value), (error) => log('rejected', error.message));
  count();
  setImmediate(run, index + 1);
})(0);
