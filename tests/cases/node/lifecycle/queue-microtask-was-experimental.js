// about: Node 11 warns of queueMicrotask once
// hosts: node
// order: fixed
// since: 11
process.on('warning', (warning) => console.log(warning.name, warning.message));
queueMicrotask(() => console.log('first'));
queueMicrotask(() => console.log('second'));
