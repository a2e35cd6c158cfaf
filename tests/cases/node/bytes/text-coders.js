// about: TextEncoder, TextDecoder, atob and btoa.
// hosts: node
// order: fixed
// since: 14
const bytes = (...items) => new Uint8Array(items);
const streamed = (decoder, ...chunks) => escape([...chunks.map((chunk) => decoder.decode(chunk, { stream: true })), decoder.decode()].join('|'));
function show(f) {
  try {
    console.log(f());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
show(() => new TextEncoder().encode('é😀\ud800').join());
show(() => new TextEncoder().encodeInto('a😀€', new Uint8Array(7)));
show(() => escape(new TextDecoder().decode(bytes(0xef, 0xbb, 0xbf, 65, 0xed, 0xa0, 0x80, 0xf0, 0x9f))));
show(() => streamed(new TextDecoder(), bytes(0xef, 0xbb), bytes(0xbf, 0xe2), bytes(0x82, 0xac, 0xe2)));
show(() => streamed(new TextDecoder('utf-16le'), bytes(0xff, 0xfe, 0x3d), bytes(0xd8, 0), bytes(0xde, 1)));
show(() => new TextDecoder('latin1').decode(bytes(0xe9).buffer));
show(() => new TextDecoder('utf8', { fatal: true }).decode(bytes(0xff)));
show(() => typeof btoa === 'function' && btoa('é1') + escape(atob(' 6T\nE')));
show(() => typeof btoa === 'function' && btoa('€'));
show(() => typeof atob === 'function' && atob('a*aa'));
