// about: from Node 12 the first poll does not block, so an unref'd immediate does not wait for the timer
// hosts: node
// order: fixed
setTimeout(() => console.log('far timer'), 200);
setImmediate(() => setTimeout(() => console.log('timer of the immediate'), 0)).unref();
