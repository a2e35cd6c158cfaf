// about: the errors of an emitter have the names, codes and words of their version
// hosts: node
// order: fixed
const EventEmitter = require('events');
const emitter = new EventEmitter();
const attempts = [() => emitter.on('x'), () => emitter.once('x', 'y'.repeat(40)), () => emitter.off('x', new Map()),
  () => emitter.setMaxListeners(-1), () => emitter.setMaxListeners('1'), () => { EventEmitter.defaultMaxListeners = NaN; },
  () => emitter.emit('error', 'text'), () => emitter.emit('error')];
for (const attempt of attempts) {
  try { attempt(); } catch (error) { console.log(String(error), error.name, error.constructor.name, Object.keys(error).join()); }
}
