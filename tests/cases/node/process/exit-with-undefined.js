// about: from Node 20, an undefined argument of exit() clears the exit code
// hosts: node
// order: fixed
process.on('exit', (code) => console.log(code, process.exitCode));
process.exitCode = '6';
console.log(typeof process.exitCode);
process.exit(undefined);
