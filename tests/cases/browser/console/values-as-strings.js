// about: a browser's entry is its values as strings
// hosts: browser
// order: fixed
console.log('a', 1, -0, 2n, null, undefined, Symbol('s'));
console.log([1, [2, 3]], new TypeError('bad'), { toString: () => 'own' });
console.log('two\nlines');
console.log();
