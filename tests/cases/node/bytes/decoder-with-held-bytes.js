// about: an old TextDecoder throws if it holds part of a character and ends with no new bytes
// hosts: node
// order: fixed
const { TextDecoder, TextEncoder } = require('util');
function show(label, held, rest) {
  const decoder = new TextDecoder(label);
  decoder.decode(new Uint8Array(held), { stream: true });
  try { console.log(escape(decoder.decode(new Uint8Array(rest)))); } catch (error) { console.log(error.code); }
}
for (const rest of [[], [0x80], [0x80, 65], [65], [0x80, 0xe2, 0x82, 0xac]]) show('utf-8', [0xf0, 0x9f, 0x98], rest);
for (const rest of [[], [0xe2], [65, 0xe2]]) show('utf-8', [], rest);
for (const rest of [[], [0x82], [0x82, 0xac]]) show('utf-8', [0xe2], rest);
for (const rest of [[], [0xde], [0xde, 1]]) show('utf-16le', [0x3d, 0xd8, 0], rest);
console.log(new TextEncoder());
