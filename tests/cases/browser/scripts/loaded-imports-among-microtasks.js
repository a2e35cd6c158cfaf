// about: Firefox asks for a task from a microtask of each import() of a loaded module, and any such task settles them all
// hosts: browser
// order: fixed
// request: {"files":{"a.mjs":"","b.mjs":""}}
const log = (text) => () => console.log(text);
const post = (text) => scheduler.postTask(log(text));

function again() {
  queueMicrotask(() => post('earlier microtask'));
  import('./a.mjs').then(() => {
    console.log('a');
    post('from a');
    import('./b.mjs').then(log('nested'));
  }).then(log('after a'));
  queueMicrotask(() => post('microtask between'));
  import('./b.mjs').then(log('b')).then(log('after b'));
  queueMicrotask(() => post('later microtask'));
  post('script');
}

Promise.all([import('./a.mjs'), import('./b.mjs')]).then(() => setTimeout(again, 20));
