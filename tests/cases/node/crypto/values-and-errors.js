// about: hashes and derived keys have their real values, and bad arguments their real errors
// hosts: node
// order: fixed
const crypto = require('crypto');
const show = (make) => {
  try {
    console.log(make());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
};
for (const name of ['md5', 'SHA1', 'sha256', 'RSA-SHA512', 'ripemd160', 'nothing']) {
  show(() => crypto.createHash(name).update('é').update('ff', 'hex').digest('base64'));
  show(() => crypto.createHmac(name, 'key').update(Buffer.alloc(0)).digest('hex'));
  show(() => crypto.pbkdf2Sync('secret', '', 3, 70, name).toString('hex'));
}
const used = crypto.createHash('sha224');
show(() => used.digest());
show(() => used.digest());
show(() => crypto.createHash('md5').update(1));
show(() => crypto.createHmac('md5', 1));
show(() => crypto.pbkdf2('a', 'b', 1, 1, 'md5'));
show(() => crypto.pbkdf2Sync('a', 'b', 1, 1));
for (const N of [16, 3, 65536]) show(() => crypto.scryptSync('a', 'b', 8, { N }));
show(() => crypto.hkdfSync && Buffer.from(crypto.hkdfSync('sha256', 'key', '', 'info', 40)));
show(() => crypto.hash && crypto.hash('sha3-256', 'a'));
show(() => crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('b')));
show(() => crypto.timingSafeEqual(Buffer.from('a'), Buffer.from('ab')));
show(() => crypto.randomBytes(-1));
show(() => crypto.randomBytes(16).equals(crypto.randomBytes(16)));
show(() => crypto.randomFillSync(new Uint16Array(8), 2, 4).slice(6).join());
show(() => crypto.randomUUID && /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab]/.test(crypto.randomUUID()));
show(() => crypto.randomInt && crypto.randomInt(2, 1));
show(() => crypto.randomInt && crypto.randomInt(0.5));
if (crypto.randomInt) {
  crypto.randomInt(4, 5, (...first) => {
    crypto.randomInt(1, (...second) => console.log(first, second));
    process.nextTick(console.log, 'tick');
    Promise.resolve().then(() => console.log('microtask'));
  });
}
