// about: holes, extra keys, subclasses and the columns of a long array
// hosts: node
// order: fixed
class List extends Array {}
console.log([1, , , 4, ,], Object.assign([1], { key: 2 }), new List(1, 2), new Array(1e6));
console.log([1, 20, 300, 4, 50, 600, 7, 80]);
console.log(['a', '日本', 'ccc', 'd', 'ee', '😀', 'g', 'h']);
console.log(require('util').inspect([1, 2, 3], { maxArrayLength: 1 }));
