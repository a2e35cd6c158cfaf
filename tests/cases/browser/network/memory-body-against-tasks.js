// about: reading a body that is in memory, against zero timers
// hosts: browser
// order: racy
// request: {"files": {"a.txt": "héllo", "d.json": "{\"n\": 1}", "empty.txt": "", "sub/b c.js": "1"}}
setTimeout(() => {
  setTimeout(() => console.log('timer before'), 0);
  new Response('1').text().then(() => console.log('first'));
  new Response('2').json().then(() => console.log('second'));
  setTimeout(() => console.log('timer after'), 0);
}, 100);
