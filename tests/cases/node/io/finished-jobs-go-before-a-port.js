// about: all the jobs that a poll finds finished call back before a port that is signalled in the same poll
// hosts: node
// order: racy
// since: 12
const fs = require('fs');
const { port1, port2 } = new (require('worker_threads').MessageChannel)();
port2.once('message', () => console.log('message'));
setImmediate(() => {
  fs.readdir('.', () => console.log('first job'));
  fs.readdir('.', () => console.log('second job'));
  port1.postMessage('');
  for (const start = Date.now(); Date.now() - start < 3; );
});
