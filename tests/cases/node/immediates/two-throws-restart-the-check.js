// about: after two throwing immediates even Node 10 runs the new ones in the same check phase
// hosts: node
// order: fixed
process.on('uncaughtException', (error) => console.log('caught', error.message));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  for (const end = Date.now() + 15; Date.now() < end;);
  throw new Error('first');
});
setImmediate(() => {
  setImmediate(() => console.log('new immediate'));
  throw new Error('second');
});
