// about: groups indent every line, and count and table print through console.log
// hosts: node
// order: fixed
console.group('outer');
console.log('two\nlines');
console.table([{ a: 1 }, { a: 'long', b: [2] }, 3]);
console.groupEnd();
console.table(new Map([['k', 1]]));
console.count();
console.countReset();
const { log } = console;
console.log = (text) => log('through', text);
console.count();
