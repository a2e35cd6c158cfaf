// about: What the strict and the loose comparison take to be equal
// hosts: node
// order: fixed
const assert = require('assert');
const { isDeepStrictEqual } = require('util');

const holds = (check, a, b) => {
  try {
    check(a, b);
    return true;
  } catch (error) {
    return false;
  }
};
const ring = (length) => {
  const first = {};
  let last = first;
  while (--length) last = last.next = {};
  last.next = first;
  return first;
};
const symbol = Symbol('s');
const pairs = {
  nan: [[NaN], [NaN]],
  zero: [[0], [-0]],
  text: [{ a: 1 }, { a: '1' }],
  hole: [new Array(1), [undefined]],
  prototype: [Object.create(null), {}],
  heir: [Object.create({}), {}],
  symbol: [{ [symbol]: 1 }, { [symbol]: 2 }],
  tag: [Object.defineProperty({}, Symbol.toStringTag, { value: 'x' }), {}],
  date: [new Date(1), new Date(2)],
  invalidDate: [new Date(NaN), new Date(NaN)],
  lastIndex: [Object.assign(/a/g, { lastIndex: 1 }), /a/g],
  message: [new Error('a'), new Error('b')],
  name: [new Error('a'), new TypeError('a')],
  cause: [Object.defineProperty(new Error('a'), 'cause', { value: 1 }), new Error('a')],
  boxed: [Object(1), Object(2)],
  weak: [new WeakMap(), new WeakMap()],
  promise: [Promise.resolve(1), Promise.resolve(2)],
  set: [new Set([{ a: 1 }, 2]), new Set([2, { a: 1 }])],
  looseSet: [new Set([1, null]), new Set(['1', undefined])],
  map: [new Map([[{}, 1]]), new Map([[{}, '1']])],
  floats: [Float32Array.of(0), Float32Array.of(-0)],
  views: [Uint8Array.of(1), Int8Array.of(1)],
  buffers: [Uint8Array.of(1).buffer, Uint8Array.of(2).buffer],
  sameRings: [ring(2), ring(2)],
  rings: [ring(1), ring(2)],
  arrayLike: [[1], { 0: 1 }],
};
for (const [name, [a, b]] of Object.entries(pairs)) {
  console.log(name, isDeepStrictEqual(a, b), holds(assert.deepEqual, a, b));
}
