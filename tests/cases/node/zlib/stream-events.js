// about: the events of zlib streams that flush, end and fail, with the ticks between them
// hosts: node
// order: fixed
const zlib = require('zlib');
function watch(name, stream) {
  for (const event of ['data', 'finish', 'end', 'error', 'close']) {
    stream.on(event, (value) => {
      console.log(name, event, value && (value.code || value.length));
      process.nextTick(console.log, 'tick after', event);
    });
  }
  return stream;
}
const gzip = watch('gzip', zlib.createGzip());
gzip.write('hello');
gzip.flush(() => gzip.end('!'));
gzip.on('end', () => setImmediate(() => watch('bad', zlib.createGunzip()).on('error', inflateLong).end('not gzip')));
function inflateLong() {
  watch('long', zlib.createInflate()).on('end', failWithCallback).end(zlib.deflateSync(Buffer.alloc(40000)));
}
function failWithCallback() {
  zlib.gunzip('not gzip', (error, result) => console.log(error.message, result));
}
