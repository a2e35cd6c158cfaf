// about: storage turns values into strings and shows them as properties
// hosts: browser
// order: fixed
for (const storage of [localStorage, sessionStorage]) {
  storage.clear();
  storage.setItem('a', 1);
  console.log(JSON.stringify(storage), storage.key(0), storage.key(1));
  storage.b = {};
  storage.setItem('key', null);
  console.log(storage.a, storage.getItem('b'), storage.getItem('c'), typeof storage.c, typeof storage.key, storage.length);
  delete storage.a;
  console.log('a' in storage, 'b' in storage, storage instanceof Storage, String(storage));
  storage.clear();
}
console.log(location.protocol, location.hash === '', `${location}` === location.href, navigator.userAgent.includes('Firefox'));
