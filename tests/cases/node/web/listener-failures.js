// about: a rejection or a throw of a listener becomes an uncaught exception; handleEvent costs microtasks first
// hosts: node
// order: fixed
// since: 16
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
process.on('warning', (warning) => console.log(warning.name, warning.message));
const target = new EventTarget();
target.addEventListener('go', async () => { throw new Error('async'); });
target.addEventListener('go', { handleEvent() { throw new Error('object'); } });
target.addEventListener('go', () => { throw new Error('plain'); });
target.addEventListener('go', null);
for (let i = 0; i < 12; i++) target.addEventListener('many', () => i);
target.dispatchEvent(new Event('go'));
Promise.resolve().then(() => process.nextTick(() => console.log('tick from a microtask')));
