// about: printing a long array calls none of the array methods that the program has replaced
// hosts: node
// order: fixed
// since: 16
console.log('start');
for (const name of ['map', 'filter', 'forEach', 'reduce', 'every', 'slice', 'concat']) {
  const original = Array.prototype[name];
  Array.prototype[name] = function (...args) {
    console.log(name);
    return original.apply(this, args);
  };
}
console.log([1, 2, 3, 4, 5, 6, 7, 8], { method() {} });
