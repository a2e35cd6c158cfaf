// about: import() of a module that has run takes a task each in Chrome, and one later task for all in Firefox
// hosts: browser
// order: racy
// request: {"files":{"lib.js":""}}
import('./lib.js').then(() => setTimeout(() => {
  for (const i of [1, 2]) import('./lib.js').then(() => { console.log(i); queueMicrotask(() => console.log('microtask')); });
  setTimeout(() => console.log('timer'));
}, 50));
