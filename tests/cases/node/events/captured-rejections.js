// about: a rejected listener becomes an error event in a tick, which the monitor sees first
// hosts: node
// order: fixed
// since: 12
const EventEmitter = require('events');
const emitter = new EventEmitter({ captureRejections: true });
emitter.on('error', (error) => console.log('error', error.message));
emitter.on(EventEmitter.errorMonitor, (error) => console.log('monitor', error.message));
emitter.on('x', async (text) => { throw new Error(text); });
emitter.emit('x', 'first');
Promise.resolve().then(() => {}).then(() => console.log('microtask'));
setImmediate(() => {
  emitter[EventEmitter.captureRejectionSymbol] = (error, name, text) => console.log('handler', name, text);
  emitter.emit('x', 'second');
});
