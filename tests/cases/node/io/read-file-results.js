// about: readFile gives text or a Buffer, and fails with the error of the system call that failed
// hosts: node
// order: fixed
// request: {"files": {"a.txt": "h\u00e9", "folder/b.txt": ""}}
const fs = require('fs');
const show = (error) => console.log(error.code, error.message, Object.keys(error).join());
const bytes = fs.readFileSync('a.txt');
console.log(bytes, Buffer.isBuffer(bytes), `${bytes}`, fs.readFileSync(`${__dirname}/folder/../a.txt`, 'utf8'));
for (const path of ['gone', 'folder', 'a.txt/x', '', 'a\0', {}]) try { fs.readFileSync(path); } catch (error) { show(error); }
fs.readFile('gone', (error) => {
  show(error);
  fs.promises.readFile(__filename, { encoding: 'utf8' }).then((text) => console.log(text.slice(0, 9)));
});
