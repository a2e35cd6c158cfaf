// util, assert, dns, crypto and zlib.
const load = (name) => `require('${name}')`;
const settled = (g) => g.pick('Promise.resolve(1)', 'Promise.reject(1)', 'async () => { await 0; throw 1; }', 'async () => {}');

/** One job, started when all else is over, so that nothing races it. */
const last = (g, call) =>
  g.code`if (!global.pooled) { global.pooled = true; process.once('beforeExit', () => ${call}(e) => { ${g.log('job', 'e && e.code')} ${g.block('job')}})); }`;

const JOBS = [
  `${load('crypto')}.pbkdf2('a', 'b', 2, 8, 'sha1', `,
  `${load('crypto')}.randomBytes(4, `,
  `${load('dns')}.lookup('localhost', `,
  `${load('zlib')}.gzip('text', `,
  `${load('zlib')}.inflate('not deflated', `,
];

export const statements = [
  { weight: 2, make: (g) => g.code`${load('util')}.callbackify(async () => { ${g.pick('', 'await 0;', 'throw 0;')} })(() => {${g.block('callbackified')}});` },
  { weight: 2, make: (g) => g.code`${load('util')}.promisify(${g.pick('process.nextTick', 'setImmediate', '(done) => done()')})().then(() => {${g.block('promisified')}});` },
  { weight: 2, make: (g) => g.code`${load('assert')}.${g.pick('rejects', 'doesNotReject')}(${settled(g)}).catch(() => {}).then(() => {${g.block('asserted')}});` },
  { make: (g) => g.code`${load('dns')}.lookup('127.0.0.1', () => {${g.block('lookup')}});` },
  { make: (g) => g.code`${load('dns')}.promises.lookup('::1').then(() => {${g.block('lookup')}});` },
  { weight: 3, make: (g) => last(g, g.pick(...JOBS)) },
];
