// about: The options of dns.lookup, its promise form, and what promisify makes of it
// hosts: node
// order: fixed
const dns = require('dns');
const { promisify } = require('util');

dns.lookup('::1', { all: true }, console.log);
dns.promises.lookup('127.0.0.2').then(console.log);
dns.lookup('localhost', 4, async (...results) => {
  console.log(results);
  console.log(await promisify(dns.lookup)('localhost', { family: 4 }));
  console.log(await dns.promises.lookup('localhost', { family: 4, all: true }));
});
