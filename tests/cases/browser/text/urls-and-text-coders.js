// about: Values and errors of URL, URLSearchParams, TextEncoder, TextDecoder, atob and btoa.
// hosts: browser
// order: fixed
const href = (...args) => new URL(...args).href;
const changed = (start, changes) => Object.assign(new URL(start), changes).href;
const edited = (edit) => { const target = new URL('http://h/?b=1&a=2&b=3 4'); edit(target.searchParams, target); return `${target} ${[...target.searchParams]}`; };
const bytes = (...items) => new Uint8Array(items);
const streamed = (decoder, ...chunks) => escape([...chunks.map((chunk) => decoder.decode(chunk, { stream: true })), decoder.decode()].join('|'));
function show(f) {
  try {
    console.log(JSON.stringify(f()));
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => href(' HTTP:\\\\a:80\\b/../%2e/c d/é?é \'"#é `\n'));
show(() => ['', '?q', '#f', 'x', '../../..', '/y/.', '//o', 'http:z', 'https:z', 'a:b'].map((input) => href(input, 'http://h/a/b?c#d')).join(' '));
show(() => ['mailto:a b@c?d', 'x://H:1/../a', 'x:/a/../b', 'x://', 'file:a', 'data:,é#f', 'ws://h:80'].map((input) => href(input)).join(' '));
show(() => ['0x7f.1', '2130706433', '010.0.0.1.', '[0:0:1:0:0:0:0:A]', '[::1.2.3.4]:81', '[1:0:0:2:0:0:3:4]', 'a@b:c:d@%41'].map((host) => href(`http://${host}`)).join(' '));
show(() => href('/a'));
show(() => href('a', 'b'));
show(() => href('http://h:65536'));
show(() => href('http://'));
show(() => href('http://[1::2::3]'));
show(() => href('a', 'mailto:b'));
show(() => changed('http://h:443/a?b#c', { protocol: 'https', username: 'a@', password: ':', pathname: 'x y?', search: 'a#', hash: '' }));
show(() => changed('http://h/', { host: 'o:81/x', port: '90' }) + changed('http://h:1/', { hostname: 'O', port: '' }));
show(() => edited((params) => params.sort()));
show(() => edited((params) => params.set('b', 'é&~')));
show(() => edited((params) => params.delete('b', '1')));
show(() => edited((params, target) => (params.append('c', 1), (target.search += '&d'))));
show(() => edited((params, target) => (params.append('c', 1), (target.href = 'x:y?z=1'))));
show(() => JSON.stringify([new URL('x:y'), new URL('x:y').origin, new URLSearchParams('a=1&a=2').getAll('a'), `${new URLSearchParams()}`]));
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
