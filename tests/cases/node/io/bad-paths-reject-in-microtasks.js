// about: a promise form rejects a bad path after as many microtasks as it has awaits before the check
// hosts: node
// order: fixed
const { promises } = require('fs');
for (const name of ['appendFile', 'writeFile', 'readFile', 'truncate', 'stat', 'open', 'unlink']) {
  promises[name]({}, /^(append|write)/.test(name) ? 'x' : undefined).catch((error) => console.log(name, error.code));
}
let chain = Promise.resolve();
for (let i = 1; i < 7; i++) chain = chain.then(() => console.log(i));
