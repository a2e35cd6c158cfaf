// about: exit() ends through reallyExit, and returns if that is replaced
// hosts: node
// order: fixed
process.reallyExit = (code) => console.log('asked to end with', code);
process.on('exit', (code) => console.log('exit', code));
process.exit(4);
console.log('still here');
