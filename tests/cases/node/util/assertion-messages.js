// about: the messages and fields of failed assertions, and the microtasks that assert.rejects takes
// hosts: node
// order: fixed
const assert = require('assert');
function show(check, ...args) {
  try {
    check(...args);
    console.log('holds');
  } catch (error) {
    console.log(JSON.stringify(error.message), error.operator, error.generatedMessage, Object.keys(error).join());
  }
}
const thrower = () => {
  throw new Error('x');
};
show(() => {
  assert.ok(1 > 2);
});
show(assert, 0, 'mine');
show(assert.equal, 1, '2');
show(assert.equal, undefined);
for (const pair of [[1, 2], [0, -0], ['hello', 'world'], ['abcd', 'abce'], ['hello world', 'hello'], [undefined, 123456]]) {
  show(assert.strict.equal, ...pair);
}
show(assert.strictEqual, 1, 2, 'mine');
show(assert.notStrictEqual, 'abcdef', 'abcdef');
show(assert.deepStrictEqual, { b: [1, 2], a: 1 }, { a: 2, b: [1, 3] });
show(assert.deepStrictEqual, [1, 2, 3], [1, 2, 4], 'mine');
show(assert.notDeepStrictEqual, [1], [1]);
show(assert.fail);
show(assert.ifError, new Error('x'));
show(assert.throws, () => {}, TypeError, 'mine');
for (const expected of [Error, TypeError, /x/, /y/, { message: /x/ }, () => true]) show(assert.throws, thrower, expected);
show(assert.doesNotThrow, thrower);
if (assert.match) show(assert.match, 'a', /b/);

let hops = 0;
(function count() {
  if (++hops < 12) Promise.resolve().then(count);
})();
const report = (error) => console.log(hops, error && error.message);
assert.rejects(async () => thrower(), { message: 'x' }).then(report);
assert.doesNotReject(async () => thrower()).catch(report);
for (const subject of [Promise.resolve(), thrower, () => 1, () => {}]) assert.rejects(subject).catch(report);
