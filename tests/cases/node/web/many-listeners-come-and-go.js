// about: an EventTarget keeps its order as the last listener is removed, and tells capturing listeners apart
// hosts: node
// order: fixed
// since: 16
const target = new EventTarget();
require('events').setMaxListeners(0, target);
const [a, b, c] = ['a', 'b', 'c'].map((name) => () => console.log(name));
for (const listener of [a, b, a]) target.addEventListener('x', listener);
target.removeEventListener('x', b);
target.addEventListener('x', c, { once: true });
target.addEventListener('x', a, { capture: true });
target.dispatchEvent(new Event('x'));
target.removeEventListener('x', a, { capture: true });
target.addEventListener('x', c);
let calls = 0;
for (let i = 0; i < 3000; i++) target.addEventListener('x', () => calls++, { once: true });
target.dispatchEvent(new Event('x'));
target.dispatchEvent(new Event('x'));
console.log(calls);
