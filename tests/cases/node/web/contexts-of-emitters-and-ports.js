// about: EventEmitterAsyncResource and ports call back in the context that made them
// hosts: node
// order: fixed
// since: 16
const { AsyncLocalStorage } = require('async_hooks');
const { EventEmitterAsyncResource } = require('events');
const storage = new AsyncLocalStorage();
const emitter = storage.run('made', () => new EventEmitterAsyncResource({ name: 'E' }));
const { port1, port2 } = storage.run('channel', () => new MessageChannel());
storage.run('used', () => {
  emitter.on('go', (n) => console.log(n, storage.getStore(), emitter.asyncResource.eventEmitter === emitter));
  emitter.emit('go', 1);
  port2.on('message', (n) => {
    console.log(n, storage.getStore());
    storage.enterWith('leaked');
    if (n === 3) port2.close(() => console.log('closed', storage.getStore()));
  });
  port1.postMessage(2);
  port1.postMessage(3);
});
