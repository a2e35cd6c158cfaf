// about: structuredClone keeps cycles, holes and shared buffers, and drops classes and symbols
// hosts: node
// order: fixed
// since: 18
class Point { x = 1; get y() { return 2; } }
const bytes = new Uint8Array([1, 2, 3, 4]);
const value = {
  point: new Point(), holes: Object.assign(new Array(3), { 1: 'a', extra: true }), [Symbol('dropped')]: 1,
  date: new Date(0), pattern: /a/gi, boxed: [Object(1), Object('s'), Object(2n)], bytes, tail: bytes.subarray(2),
  get computed() { return 'read'; }, view: new DataView(bytes.buffer, 1), ['__proto__']: 3,
};
value.map = new Map([[value, new Set([value.point])]]);
const copy = structuredClone(value, { transfer: [bytes.buffer] });
console.log(copy.point, copy.holes, copy.date, copy.pattern, copy.boxed, copy.tail, copy.computed, Reflect.ownKeys(copy).join());
console.log(copy.map.get(copy).has(copy.point), copy.tail.buffer === copy.view.buffer, bytes.length);
const error = structuredClone(Object.assign(new RangeError('far', { cause: [1] }), { code: 'X' }));
console.log(error instanceof RangeError, error.message, error.cause, error.code);
const args = (function () { return arguments; })();
for (const bad of [() => 1, Symbol('s'), new WeakMap(), Promise.resolve(), bytes, new MessageChannel().port1, args, new Map().keys(), new WeakRef({})]) {
  try {
    console.log(structuredClone({ bad }));
  } catch (thrown) {
    console.log(thrown.name, thrown.code, thrown.message);
  }
}
