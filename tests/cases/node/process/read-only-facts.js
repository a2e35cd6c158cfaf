// about: the platform, the version and the pid cannot be assigned, only redefined
// hosts: node
// order: fixed
for (const name of ['platform', 'arch', 'version', 'versions', 'release', 'pid', 'argv0', 'argv', 'execPath']) {
  console.log(name, Reflect.set(process, name, 'other'));
}
console.log(Object.defineProperty(process, 'platform', { value: 'plan9' }).platform);
