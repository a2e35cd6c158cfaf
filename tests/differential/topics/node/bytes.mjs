// Values of buffers, paths and URLs, each made of random pieces.
const pieces = (g, ...choices) => JSON.stringify(Array.from({ length: g.pick(1, 2, 4, 7) }, () => g.pick(...choices)).join(''));
const encoding = (g) => g.pick("'utf8'", "'hex'", "'base64'", "'latin1'", "'ascii'", "'utf16le'");
const hex = (g) => `Buffer.from(${pieces(g, '41', '80', 'c3', 'a9', 'e2', '82', 'ed', 'a0', 'f0', '9f', 'ff', 'd8')}, 'hex')`;
const path = (g) => pieces(g, '/', '/', '.', '..', 'a', 'b.c');
const reference = (g) => pieces(g, '/', 'a/', '../', '.', '?', '#', 'é', '%41', '&', '=');
const shows = (value) => ({ make: (g) => g.code`{ const v = escape(JSON.stringify(${value(g)}));${g.block('value', 'v')}}` });

export const statements = [
  shows((g) => `Buffer.from(${pieces(g, 'a', 'F0', 'é', '😀', '_', ' ')}, ${encoding(g)})`),
  shows((g) => `escape(${hex(g)}.toString(${encoding(g)}))`),
  shows((g) => `((d) => [d.write(${hex(g)}), d.write(${hex(g)}), d.end()].map(escape))(new (require('string_decoder').StringDecoder)(${encoding(g)}))`),
  shows((g) => `require('path').${g.pick('normalize', 'dirname', 'basename', 'extname', 'parse')}(${path(g)})`),
  shows((g) => `new URL('x' + ${reference(g)}, 'http://h/p/q?r')`),
  shows((g) => `[...new URLSearchParams(${reference(g)})]`),
];
