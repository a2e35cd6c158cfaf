// about: one listener too many gives one warning, a tick later
// hosts: node
// order: fixed
const EventEmitter = require('events');
process.on('warning', (warning) => console.log(warning.name, warning.message, warning.count, warning.type));
const emitter = new EventEmitter().setMaxListeners(1);
for (let i = 0; i < 3; i++) emitter.on('x', () => {});
process.nextTick(() => console.log('tick'));
