// about: the first check phase opens with a drain, even in Node 26, where Node has work of its own there
// hosts: node
// order: racy
process.on('uncaughtException', () => console.log('caught'));
setImmediate(() => console.log('immediate'));
process.nextTick(() => { throw new Error('x'); });
process.nextTick(() => console.log('tick'));
