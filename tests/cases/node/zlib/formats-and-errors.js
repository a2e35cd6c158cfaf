// about: each format comes back whole, and bad data gives zlib's errors
// hosts: node
// order: fixed
const zlib = require('zlib');
const show = (make) => {
  try {
    console.log(String(make()));
  } catch (error) {
    console.log(error.message, error.errno, error.code);
  }
};
const packed = zlib.gzipSync('hello');
show(() => packed.toString('hex'));
show(() => zlib.unzipSync(Buffer.concat([packed, packed, Buffer.alloc(2)])));
show(() => zlib.unzipSync(zlib.deflateSync('hello', { level: 0 })));
show(() => zlib.inflateRawSync(zlib.deflateRawSync('ab'.repeat(40000))).length);
show(() => zlib.gunzipSync(packed.slice(0, 12)));
show(() => zlib.gunzipSync(packed.slice(0, 14), { finishFlush: zlib.constants.Z_SYNC_FLUSH }));
show(() => zlib.inflateSync(packed));
show(() => zlib.gunzipSync(''));
show(() => zlib.gzipSync(1));
show(() => zlib.gzipSync('', { level: 10 }));
