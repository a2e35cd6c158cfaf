// about: the message and the listeners of an error event, with no checkpoint between them
// hosts: browser
// order: fixed
for (const n of [1, 2]) {
  addEventListener('error', (event) => {
    console.log(n, event.message, event.cancelable, event.isTrusted, event.target === window);
    queueMicrotask(() => console.log('microtask', n));
  });
}
setTimeout(() => { queueMicrotask(() => console.log('own microtask')); throw new RangeError('far'); }, 50);
setTimeout(() => { throw 'text'; }, 100);
const target = new EventTarget();
target.addEventListener('go', () => { throw new Error('listener'); });
target.addEventListener('go', () => console.log('next listener'));
console.log(target.dispatchEvent(new Event('go')));
