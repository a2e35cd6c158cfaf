// about: a timer is called on the window with its extra arguments, and setTimeout refuses another receiver
// hosts: browser
// order: fixed
'use strict';
setTimeout(function (...args) { console.log(this === window, args.join()); }, 0, 'a', 'b');
const attempt = (f) => { try { f(); console.log('fine'); } catch (error) { console.log(error.name); } };
attempt(() => setTimeout());
attempt(() => ({ setTimeout }).setTimeout(() => {}));
attempt(() => setTimeout(() => {}, Symbol('delay')));
attempt(() => setTimeout(() => {}, 1n));
attempt(() => clearTimeout());
const timeout = setTimeout(() => console.log('timeout'), 0);
const interval = setInterval(() => console.log('interval'), 0);
clearInterval(timeout);
clearTimeout(String(interval));
console.log(interval - timeout, setTimeout.length, String(window), window instanceof EventTarget);
