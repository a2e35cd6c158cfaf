// about: only Node 16 takes the promise of an async hook for its callback
// hosts: node
// order: fixed
const { Transform, Writable } = require('stream');
const watch = (label, stream) => {
  for (const name of ['finish', 'end', 'close']) stream.on(name, () => console.log(label, name));
  return stream;
};
watch('t', new Transform({ async transform(chunk) { return `${chunk}!`; }, async flush() { return 'z'; } }))
  .on('data', (chunk) => console.log(String(chunk)))
  .end('a');
watch('w', new Writable({ async construct() {}, async final() {}, async destroy() {} })).end();
watch('both', new Transform({ async transform(chunk, encoding, done) { await null; done(null, chunk); } })).resume().end('b');
