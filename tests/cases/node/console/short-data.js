// about: values on both sides of the sizes at which a version starts to break lines
// hosts: node
// order: fixed
for (const length of [50, 51, 52, 56, 57, 62, 63]) console.log({ a: 'x'.repeat(length) });
console.log([1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6, 7]);
console.log([[[1]]], [[[[1]]]], [[[[]]]], Promise.resolve([{ a: -0 }]));
console.log(1, 'a', [2]);
console.log('a', -0, ['%s'], 'b');
