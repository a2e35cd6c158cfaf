// about: maps, sets and their iterators print their entries, and an iterator does not move
// hosts: node
// order: fixed
console.log(new Map(), new Set(), new Map([['a', { b: 1 }]]), new Set([1, [2]]));
const iterator = new Set([1, 2, 3]).values();
iterator.next();
console.log(iterator, iterator.next().value);
console.log(new Map([[1, 2]]).entries(), new Map([[1, 2]]).values(), new WeakSet());
console.log(require('util').inspect(new Set([1, 2, 3]), { maxArrayLength: 2 }));
console.log(new Float64Array([1.5, -0]), new DataView(new ArrayBuffer(2), 1));
