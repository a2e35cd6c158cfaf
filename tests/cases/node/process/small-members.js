// about: the members of process that depend on the version alone
// hosts: node
// order: fixed
console.log(String(process.release.lts), process.domain, process.mainModule === module);
if (process.getBuiltinModule) console.log(process.getBuiltinModule('node:os') === require('os'), process.getBuiltinModule('sea'));
if (process.unref) process.unref(setTimeout(() => console.log('kept alive'), 3000));
process.on('warning', ({ code }) => console.log(code));
for (const attempt of [() => process.assert && process.assert(0, 'no'), () => process.on('SIGSTOP', () => {}), () => process.hrtime([1])]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
