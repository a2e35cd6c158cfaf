// about: readFile and writeFile look at their signal when they start and between trips
// hosts: node
// order: fixed
// request: {"files": {"a.txt": "hi"}}
const fs = require('fs');
const calls = [
  (signal, done) => fs.readFile('a.txt', { signal }, done),
  (signal, done) => fs.writeFile('b.txt', 'x', { signal }, done),
  (signal, done) => fs.promises.readFile('a.txt', { signal }).then(() => done(), done),
  (signal, done) => fs.promises.writeFile('c.txt', 'x', { signal }).then(() => done(), done),
];
(async () => {
  for (const call of typeof AbortController === 'function' ? calls : []) {
    for (const when of ['before', 'after', 'never']) {
      const controller = new AbortController();
      await new Promise((resolve) => {
        if (when === 'before') controller.abort();
        call(controller.signal, (error) => resolve(console.log(when, error ? error.code : 'done')));
        if (when === 'after') controller.abort();
        Promise.resolve().then(() => console.log('microtask'));
      });
    }
  }
})();
