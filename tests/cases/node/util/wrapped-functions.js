// about: promisify, callbackify, deprecate and inherits, and when each of them answers
// hosts: node
// order: fixed
const util = require('util');

process.on('warning', (warning) => console.log(warning.name, warning.code, warning.message));
const add = util.promisify(function add(a, b, done) {
  done(a < 0 && new Error('negative'), a + b, 'ignored');
});
add(1, 2).then((sum) => console.log(add.name, add.length, sum, util.promisify(add) === add));
add(-1, 2).catch((error) => console.log(error.message));
util.promisify(Object.assign(() => {}, { [util.promisify.custom]: async () => 'custom' }))().then(console.log);
util.promisify(async (done) => done(null, 'both'))().then(console.log);


const empty = util.callbackify(async function empty() {
  throw null;
});
empty((error) => console.log(empty.name, empty.length, error.code, Object.keys(error)));

const old = util.deprecate((value) => value, 'Use another.', 'OLD1');
console.log(old(1), old(2), old.length, util.debuglog('x').enabled, util.isArray([]));

function Heir() {}
util.inherits(Heir, Error);
console.log(new Heir() instanceof Error, Object.keys(Heir));
for (const value of [new Map().keys(), async function* () {}, Object(1), new Proxy({}, {}), Buffer.from('a'), 1]) {
  console.log(Object.keys(util.types).filter((name) => util.types[name](value)).sort().join());
}
console.log(util.format('%s', typeof util.isNull), 'isNull' in util);
util.promisify(setTimeout)(1, 'slept').then(console.log);
