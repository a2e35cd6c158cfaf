// about: a Hash is a transform stream
// hosts: node
// order: fixed
const crypto = require('crypto');
const { PassThrough } = require('stream');
const hash = crypto.createHash('sha1');
const source = new PassThrough();
source.pipe(hash).on('data', (digest) => console.log(digest.toString('hex')));
hash.on('finish', () => console.log('finish')).on('end', () => console.log('end'));
source.end('text');
const mac = crypto.createHmac('md5', 'key');
mac.end('text');
console.log(mac.read());
