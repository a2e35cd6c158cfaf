// about: up to Node 24 the check phase opens with a drain; in 26 the immediate goes first
// hosts: node
// order: fixed
process.on('uncaughtException', () => {});
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('then'));
  process.nextTick(() => { throw new Error('tick'); });
}, 60);
