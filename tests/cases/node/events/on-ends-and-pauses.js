// about: events.on delivers what came before an error, and from 20 takes water marks and closing events
// hosts: node
// order: fixed
// since: 12
const EventEmitter = require('events');
const emitter = Object.assign(new EventEmitter(), { pause: () => console.log('pause'), resume: () => console.log('resume') });
const iterator = EventEmitter.on(emitter, 'x', { highWaterMark: 1, close: ['end'] });
emitter.emit('x', 1);
emitter.emit('x', 2);
emitter.emit('end');
if (emitter.listenerCount('error')) emitter.emit('error', new Error('failed'));
for (let i = 0; i < 4; i++) iterator.next().then((step) => console.log(JSON.stringify(step)), (error) => console.log(error.message));
console.log(emitter.eventNames().length);
