// about: util.inspect follows its options, custom inspectors and changed defaults
// hosts: node
// order: fixed
const { inspect } = require('util');
const value = { b: [1234567], a: 'text', get c() { return 1; } };
console.log(inspect(value, { sorted: true, getters: true, numericSeparator: true }));
console.log(inspect(value, { compact: false, showHidden: true }));
console.log(JSON.stringify(inspect([1, 'a', null], { colors: true })));
console.log({ own: { [inspect.custom]: (depth) => `depth\n${depth}` } });
inspect.defaultOptions.depth = 0;
console.log({ a: { b: 1 } });
