// about: throwDeprecation throws from emitWarning up to Node 14, and later from a tick
// hosts: node
// order: fixed
process.throwDeprecation = true;
process.on('uncaughtException', ({ message }) => console.log('uncaught', message));
try {
  process.emitWarning('old door', 'DeprecationWarning');
  console.log('returned');
} catch ({ message }) {
  console.log('caught', message);
}
