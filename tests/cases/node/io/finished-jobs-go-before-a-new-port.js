// about: a port that a job's callback makes waits for the next poll, and there for all the jobs that have finished
// hosts: node
// order: racy
// since: 12
const fs = require('fs');
fs.readdir('.', () => {
  const { port1, port2 } = new (require('worker_threads').MessageChannel)();
  port2.once('message', () => console.log('message'));
  port1.postMessage('');
  fs.readdir('.', () => console.log('first job'));
  fs.readdir('.', () => console.log('second job'));
  for (const start = Date.now(); Date.now() - start < 3; );
});
