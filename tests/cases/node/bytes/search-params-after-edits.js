// about: a search of URLSearchParams sees every earlier edit, also one that was made through its URL
// hosts: node
// order: fixed
const url = new URL('http://example.com/?b=1&a=2&b=3&c=4');
const params = url.searchParams;
const show = () => console.log(url.search, params.get('a'), params.getAll('b').join(), params.has('c'));
show();
params.set('b', '5');
show();
params.append('b', '6');
params.delete('c');
show();
params.set('c', '7');
params.sort();
show();
params.delete('b');
params.append('b', '8');
show();
url.search = 'b=9';
show();
