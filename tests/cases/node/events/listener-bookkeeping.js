// about: adding and removing listeners is announced, and a running emit keeps its list
// hosts: node
// order: fixed
const EventEmitter = require('events');
const emitter = new EventEmitter();
emitter.on('removeListener', (name, listener) => console.log('removed', name, listener.name));
emitter.on('newListener', (name, listener) => console.log('added', name, listener.name, emitter.listenerCount(name)));
function a() { console.log('a', this === emitter); emitter.off('x', b); }
function b() { console.log('b'); }
function c() { console.log('c'); }
emitter.on('x', a).on('x', b).prependOnceListener('x', c).on('x', a);
console.log(emitter.listenerCount('x', a), emitter.rawListeners('x')[0].listener === c, emitter.listeners('x')[0] === c);
console.log(emitter.emit('x'), emitter.emit('y'), emitter.eventNames().join());
emitter.once('y', b).removeAllListeners();
console.log(emitter.eventNames().length, Object.keys(emitter).join(), Object.keys(EventEmitter.prototype).join());
