// about: a wrapper that removes itself takes out a later wrapper that stands for it
// hosts: node
// order: fixed
const emitter = new (require('events'))();
emitter.once('x', () => console.log('first', emitter.rawListeners('x').includes(wrapper)));
const [wrapper] = emitter.rawListeners('x');
emitter.once('x', wrapper);
emitter.emit('x');
console.log(emitter.listenerCount('x'));
