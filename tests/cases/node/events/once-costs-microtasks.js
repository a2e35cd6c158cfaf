// about: events.once settles two microtasks later since it became an async function, and cleans up
// hosts: node
// order: fixed
// since: 11
const EventEmitter = require('events');
const emitter = new EventEmitter();
EventEmitter.once(emitter, 'x').then((values) => console.log('x', values.join()));
EventEmitter.once(emitter, 'y').catch((error) => console.log('y', error.message, emitter.eventNames().length));
emitter.emit('x', 1, 2);
emitter.emit('error', new Error('failed'));
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
