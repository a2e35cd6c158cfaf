// about: an IPv4 address has exactly four plain octets, and text without a colon is no IPv6 address
// hosts: node
// order: fixed
const { isIP } = require('net');
const fours = ['1.2.3.4', '255.249.199.0', '256.1.1.1', '1.2.3', '1.2.3.', '1.2.3.4.', '1.2.3.4.5', '1..3.4', '1234'];
const others = ['', 'abcd', 'localhost', '::', '::1.2.3.4', '::1.2.3', '1:2:3:4:5:6:7:8', '1:2:3:4:5:6:7'];
for (const text of [...fours, ...others]) console.log(text, isIP(text));
