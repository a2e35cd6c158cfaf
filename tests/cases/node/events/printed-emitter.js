// about: a printed emitter shows the fields and symbols of its version
// hosts: node
// order: fixed
const EventEmitter = require('events');
class Door extends EventEmitter {}
console.log(new Door().on('open', function a() {}).on('open', function b() {}).once('shut', () => {}));
