// about: added capture callbacks are asked newest first, until one returns true
// hosts: node
// order: fixed
// since: 26
process.addUncaughtExceptionCaptureCallback((error) => (console.log('older', error), error === 'mine'));
process.addUncaughtExceptionCaptureCallback((error) => (console.log('newer', error), 1));
process.on('uncaughtException', (error) => console.log('listener', error));
setImmediate(() => {
  throw 'theirs';
});
throw 'mine';
