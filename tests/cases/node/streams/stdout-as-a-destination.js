// about: process.stdout is a Writable that takes bytes, can be corked, and is a destination of pipe and pipeline
// hosts: node
// order: fixed
const { Readable, Writable, pipeline } = require('stream');
const source = (...chunks) => new Readable({ read() { this.push(chunks.shift() || null); } });
const { stdout } = process;
console.log(stdout instanceof Writable, stdout.writable, stdout.fd, stdout.write(Buffer.from('bytes\n')), stdout.write('6869210a', 'hex'));
try {
  stdout.write(1);
} catch (error) {
  console.log(error.code);
}
stdout.cork();
stdout.write('corked\n', () => console.log('flushed'));
console.log('behind it');
process.nextTick(() => stdout.uncork());
setTimeout(() => {
  source('a\n', 'b\n').on('end', () => console.log('piped')).pipe(stdout);
  setImmediate(() => pipeline(source('c\n'), stdout, (error) => console.log('pipeline', error)));
}, 1);
