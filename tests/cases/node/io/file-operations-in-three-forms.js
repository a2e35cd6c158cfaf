// about: each fs operation gives the same results and errors in its sync, callback and promise forms
// hosts: node
// order: fixed
const fs = require('fs');
const forms = {
  sync: async (name, args) => fs[name + 'Sync'](...args),
  callback: (name, args) => new Promise((resolve, reject) => fs[name](...args, (error, value) => (error ? reject(error) : resolve(value)))),
  promise: (name, args) => fs.promises[name](...args),
};
const steps = [
  ['mkdir', 'd'], ['mkdir', 'd'], ['mkdir', 'no/d'], ['mkdir', 'd/e/f', { recursive: true }], ['mkdir', 'd/e', { recursive: true }],
  ['writeFile', 'd/a', 'héllo'], ['appendFile', 'd/a', Buffer.from('!')], ['readFile', 'd/a', 'utf8'], ['readFile', 'd/a', 'hex'],
  ['writeFile', 'd/a', 'x', { flag: 'wx' }], ['writeFile', 'd', 'x'], ['writeFile', 'd/a/b', 'x'], ['mkdir', 'd/a', { recursive: true }],
  ['stat', 'd/a'], ['lstat', 'no'], ['stat', 'd/a/'], ['access', 'd/a'], ['access', 'no'], ['truncate', 'd/a', 3], ['readFile', 'd/a'],
  ['copyFile', 'd/a', 'd/b'], ['copyFile', 'd/a', 'd/b', 1], ['copyFile', 'no', 'd/b'], ['readdir', 'd'], ['readdir', 'd/a'],
  ['rename', 'd/b', 'd/e'], ['rename', 'd/e', 'd/b'], ['rename', 'no', 'x'], ['rename', 'd/e', 'd/g'], ['readdir', 'd/g'],
  ['unlink', 'd/g'], ['rmdir', 'd/g'], ['rmdir', 'd/a'], ['rmdir', 'd/g/f'], ['rmdir', 'd/g'], ['unlink', 'd/b'],
  ...(fs.rm ? [['rm', 'd'], ['rm', 'no'], ['rm', 'no', { force: true }], ['rm', 'd', { recursive: true }]] : [['unlink', 'd/a'], ['rmdir', 'd']]),
];
const show = (value) => (value instanceof fs.Stats ? [value.size, value.isFile(), value.isDirectory()].join() : String(JSON.stringify(value)).replace(process.cwd(), '.'));
(async () => {
  for (const form of Object.keys(forms)) {
    for (const [name, ...args] of steps) {
      console.log(form, name, await forms[form](name, args).then(show, (e) => [e.message, e.errno, e.syscall, e.path, e.dest].join()));
    }
  }
})();
