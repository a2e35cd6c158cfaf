// about: a module that throws after an await, against other microtasks
// hosts: browser
// order: fixed
addEventListener('error', (event) => console.log('error event', event.error.message));
let chain = Promise.resolve();
for (const n of [1, 2, 3, 4, 5, 6]) chain = chain.then(() => console.log('then', n));
await null;
throw new Error('module');
