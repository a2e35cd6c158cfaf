// about: chunks that are put back come out newest first, however they mix with reads
// hosts: node
// order: fixed
const stream = new (require('stream').Readable)({ objectMode: true, read() {} });
const seen = [];
for (let i = 0; i < 40; i++) {
  stream.unshift(i);
  if (i % 5 === 0) stream.push(-i - 1);
  if (i % 3 === 0) seen.push(stream.read());
}
for (let item; (item = stream.read()) !== null; ) seen.push(item);
console.log(seen.join());
