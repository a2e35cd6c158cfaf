// about: process.stdout writes at once, calls back in a tick, and carries the console's text
// hosts: node
// order: fixed
const done = (...results) => console.log('written', results);
Promise.resolve().then(() => console.log('microtask'));
console.log(process.stdout.write('a\n', done), process.stdout.isTTY);
process.stdout.write('b', done);
process.nextTick(() => console.log('tick'));
process.stdout.write('c\n', done);
setImmediate(() => {
  const { write } = process.stdout;
  process.stdout.write = (text) => write.call(process.stdout, '> ' + text);
  console.log('replaced');
  process.stdout.write = write;
  console.log('restored');
});
