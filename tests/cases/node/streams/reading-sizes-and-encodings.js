// about: read(n), unshift and setEncoding cut and join what is buffered
// hosts: node
// order: fixed
const { Readable, Stream } = require('stream');
const { inherits } = require('util');
function Old() { Readable.call(this); }
inherits(Old, Readable);
Old.prototype._read = () => {};
const r = new Old();
console.log(r.readableHighWaterMark, r instanceof Stream, r.readableFlowing, r.isPaused());
for (const part of ['ab', 'cde', new Uint8Array([102, 103]), 'h']) r.push(part);
console.log(String(r.read(1)), String(r.read(3)), r.read(20), r.readableLength);
r.unshift(Buffer.from('xy'));
console.log(String(r.read()), r.readableLength);
const text = new Readable({ read() {}, encoding: 'utf8', highWaterMark: 2 });
console.log(text.push(Buffer.from([0xe2, 0x82])), text.push(Buffer.from([0xac, 0x41])), text.read(5), text.readableHighWaterMark);
text.push(Buffer.from([0xe2]));
text.push(null);
text.on('data', (chunk) => console.log('data', chunk)).on('end', () => console.log('end'));
const hex = new Readable({ read() {} });
hex.push('hi');
console.log(String(hex.setEncoding('hex').read()));
const old = new Stream();
const wrapped = new Readable().wrap(old).on('data', (chunk) => console.log('wrapped', String(chunk)));
for (const name of ['end', 'close']) wrapped.on(name, () => console.log('wrapped', name));
old.emit('data', 'o');
setImmediate(() => { old.emit('end'); old.emit('close'); });
