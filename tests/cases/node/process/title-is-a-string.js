// about: process.title turns what it is given into a C string
// hosts: node
// order: fixed
for (const value of [5, null, {}, 'a\0b']) {
  process.title = value;
  console.log(typeof process.title, process.title);
}
