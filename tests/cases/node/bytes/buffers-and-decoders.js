// about: Values and errors of Buffer and StringDecoder.
// hosts: node
// order: fixed
const { StringDecoder } = require('string_decoder');
const B = (...args) => Buffer.from(...args);
const feed = (encoding, ...chunks) => { const decoder = new StringDecoder(encoding); return escape([...chunks.map((hex) => decoder.write(B(hex, 'hex'))), decoder.end()].join('-')); };
const after = (size, edit) => { const buffer = Buffer.alloc(size); return [edit(buffer), buffer.toString('hex')].join(' '); };
function show(f) {
  try {
    console.log(f());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
show(() => B('héllo €😀\ud800'));
show(() => ['hex', 'base64', 'latin1', 'ascii', 'UCS-2'].map((name) => escape(B('hé€😀?>').toString(name))).join());
show(() => B('a-_ b\n!c=d', 'base64'));
show(() => B('abcx12', 'hex'));
show(() => escape(B('e282 41 f09f98 eda080 c0af ff'.replace(/ /g, ''), 'hex').toString()));
show(() => B('ÿ>?').toString('base64url'));
show(() => B('a', 'nope'));
show(() => B(5));
show(() => B({}));
show(() => B(null));
show(() => B([257, -1, '3']));
show(() => B(new Uint16Array([1, 258])));
show(() => B(new ArrayBuffer(4), 5));
show(() => B(new ArrayBuffer(4), 1, 2));
show(() => B(B('ab').toJSON()));
show(() => B('abc').buffer.byteLength);
show(() => B(''));
show(() => Buffer.alloc(60, 'ab'));
show(() => Buffer.alloc(-1));
show(() => Buffer.alloc('1'));
show(() => Buffer.alloc(2, 'zz', 'hex'));
show(() => Buffer.allocUnsafe(2.5).length);
show(() => Buffer.concat([B('ab'), new Uint8Array([1])], 5));
show(() => Buffer.concat([B('ab'), B('cd')], 3));
show(() => Buffer.concat(['a']));
show(() => Buffer.concat('a'));
show(() => [Buffer.byteLength('€'), Buffer.byteLength('YQ==', 'base64'), Buffer.byteLength('ab', 'ucs2')].join());
show(() => Buffer.byteLength(1));
show(() => [B('b'), B('a'), B('ab')].sort(Buffer.compare).join());
show(() => B('abc').compare(B('xbc'), 1, 3, 1));
show(() => B('a').equals('a'));
show(() => [B('abcabc').indexOf('c', -2), B('abcabc').lastIndexOf('ab'), B('abcabc').lastIndexOf(97, 2), B('a').indexOf('', 9), B('a').includes(B('b'))].join());
show(() => B('a').indexOf({}));
show(() => B('abcdef').slice(-4, -1).toString('utf8', 1, 9));
show(() => B('abc').map((byte) => byte + 1));
show(() => Object.assign(B('a'), { tag: 1 }));
show(() => ({ nested: [B('a')] }));
show(() => after(4, (buffer) => buffer.write('a€€')));
show(() => after(4, (buffer) => buffer.write('ffee', 1, 'hex')));
show(() => after(4, (buffer) => buffer.write('a', 5)));
show(() => after(4, (buffer) => buffer.write(1)));
show(() => after(5, (buffer) => buffer.fill('xy', 1, 4).length));
show(() => after(4, (buffer) => B('abcdef').copy(buffer, 1, 2)));
show(() => after(4, (buffer) => B('ab').copy(buffer, 0, 3)));
show(() => after(4, (buffer) => buffer.writeInt16BE(-2, 1)));
show(() => after(4, (buffer) => buffer.writeUInt8(256)));
show(() => after(4, (buffer) => buffer.writeUInt32LE(1, 1)));
show(() => after(2, (buffer) => buffer.readUInt32LE()));
show(() => after(8, (buffer) => buffer.writeDoubleBE(1.1) + buffer.readFloatLE(4)));
show(() => after(6, (buffer) => buffer.writeIntLE(-123456789012, 0, 6) + buffer.readIntLE(0, 6)));
show(() => after(6, (buffer) => buffer.writeIntLE(2 ** 50, 0, 6)));
show(() => after(8, (buffer) => buffer.writeBigInt64BE && buffer.writeBigInt64BE(BigInt(-5)) + ' ' + buffer.readBigUInt64BE()));
show(() => B('abcd').swap16());
show(() => B('abc').swap32());
show(() => feed('utf8', 'e2', '82', 'ac41f09f', '98'));
show(() => feed('utf8', 'e2', '41', 'f0', 'e282', 'ac'));
show(() => feed('utf16le', '3d', 'd8', '00de41', '003dd8'));
show(() => feed('base64', '61', '626364'));
show(() => feed('what'));
