// about: descriptors and FileHandles keep a position, and fail once they are closed
// hosts: node
// order: fixed
const fs = require('fs');
const fd = fs.openSync('f', 'w+');
const bytes = Buffer.alloc(4);
console.log(fs.writeSync(fd, 'abcdef'), fs.writeSync(fd, Buffer.from('XYZ'), 1, 2, 1), fs.readSync(fd, bytes, 0, 4, 0), String(bytes));
fs.writeSync(1, 'straight out\n');
fs.read(fd, bytes, 0, 0, 0, (error, count) => console.log('empty read', error, count));
Promise.resolve().then(() => console.log('microtask'));
fs.read(fd, bytes, 0, 4, null, (error, count, same) => {
  console.log('at the end', error, count, same === bytes, fs.fstatSync(fd).size);
  fs.close(fd, (...results) => {
    console.log('closed', results);
    fs.close(fd, (again) => useHandle(again.message));
  });
});
async function useHandle(message) {
  console.log(message, fs.readdirSync('.', { withFileTypes: true }).filter((entry) => entry.name === 'f').map((entry) => entry.isFile()));
  const handle = await fs.promises.open('f', 'r+');
  console.log(await handle.read(bytes, 0, 2, null));
  console.log(await handle.readFile('utf8'));
  console.log(await handle.write('!'));
  await handle.truncate(8);
  console.log((await handle.stat()).size, await handle.close(), fs.readFileSync('f'));
  await handle.stat().catch((error) => console.log(error.code, error.message));
}
