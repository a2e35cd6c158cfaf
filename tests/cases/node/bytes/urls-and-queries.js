// about: Values and errors of URL, URLSearchParams, url and querystring.
// hosts: node
// order: fixed
const url = require('url');
const querystring = require('querystring');
const href = (...args) => new URL(...args).href;
const changed = (start, changes) => Object.assign(new URL(start), changes).href;
const edited = (edit) => { const target = new URL('http://h/?b=1&a=2&b=3 4'); edit(target.searchParams, target); return `${target} ${[...target.searchParams]}`; };
const legacy = (...args) => JSON.stringify(Object.values(url.parse(...args)));
function show(f) {
  try {
    console.log(f());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
show(() => new URL('https://u:p@Example.com:8080/a/b?x=1&y=2#h'));
show(() => href(' HTTP:\\\\a:80\\b/../%2e/c d/é?é \'"#é `\n'));
show(() => ['', '?q', '#f', 'x', '../../..', '/y/.', '//o', 'http:z', 'https:z', 'a:b'].map((input) => href(input, 'http://h/a/b?c#d')).join(' '));
show(() => ['mailto:a b@c?d', 'x://H:1/../a', 'x:/a/../b', 'x://', 'file:a', 'file://localhost/a', 'data:,é#f', 'ws://h:80'].map((input) => href(input)).join(' '));
show(() => ['0x7f.1', '2130706433', '010.0.0.1.', '[0:0:1:0:0:0:0:A]', '[::1.2.3.4]:81', '[1:0:0:2:0:0:3:4]', 'a@b:c:d@%41'].map((host) => href(`http://${host}`)).join(' '));
show(() => href('http://h/^|{}[]'));
show(() => href('/a'));
show(() => href('a', 'b'));
show(() => href('http://h:65536'));
show(() => href('http://'));
show(() => href('http://[1::2::3]'));
show(() => href('a', 'mailto:b'));
show(() => changed('http://h:443/a?b#c', { protocol: 'https', username: 'a@', password: ':', pathname: 'x y?', search: 'a#', hash: '' }));
show(() => changed('http://h/', { host: 'o:81/x', port: '90a' }) + changed('http://h:1/', { hostname: 'O', port: '' }));
show(() => edited((params) => params.sort()));
show(() => edited((params) => params.set('b', 'é&~')));
show(() => edited((params) => params.delete('b', '1')));
show(() => edited((params, target) => (params.append('c', 1), (target.search += '&d'))));
show(() => edited((params, target) => (params.append('c', 1), (target.href = 'x:y?z=1'))));
show(() => new URLSearchParams('?a=1&&b&c=%zz+%ff=%E2%82%AC'));
show(() => new URLSearchParams({ long: 'x'.repeat(70), longer: 'y'.repeat(70) }));
show(() => new URLSearchParams([['a']]));
show(() => JSON.stringify([new URL('x:y'), new URL('x:y').origin, new URLSearchParams('a=1&a=2').getAll('a'), `${new URLSearchParams()}`]));
show(() => url.pathToFileURL('/a b/#?%é/').href);
show(() => url.pathToFileURL('/[a]~^|').href);
show(() => url.fileURLToPath('file:///a%20b'));
show(() => url.fileURLToPath('http://h/'));
show(() => url.fileURLToPath('file://h/a'));
show(() => url.urlToHttpOptions && JSON.stringify(url.urlToHttpOptions(new URL('http://a:b@[::1]:2/p?q'))));
show(() => url.parse('http://u:p@Host:80/a b?x=1#h'));
show(() => url.parse('/p?a=1&a=2', true).query);
show(() => legacy('/p', true) + legacy('a/b?'));
show(() => legacy('//h/p') + legacy('//h/p', false, true));
show(() => legacy('mailto:a@b') + legacy('ws://h'));
show(() => legacy('http://[::1]:8?a') + legacy('file:///a'));
show(() => legacy('/{a}?"') + legacy('/{@}'));
show(() => url.format({ protocol: 'http', hostname: '::1', port: 1, pathname: 'a?', query: { b: [1, 2] }, hash: 'c' }));
show(() => url.format(new URL('http://a:b@h/?q#f'), { auth: false, fragment: false }));
show(() => querystring.parse('a=1&a=2&a=3&b&&=c&d=%zz+%C3%A9='));
show(() => querystring.parse('a:1;b:2;c:3', ';', ':', { maxKeys: 2 }));
show(() => querystring.stringify({ a: [1, 'é '], b: null, c: true, d: NaN, e: [], f: BigInt(1) }));
