// about: chdir moves relative paths, and umask trims the mode of new files
// hosts: node
// order: fixed
const fs = require('fs');
const path = require('path');
const home = process.cwd();
process.umask(0o027);
fs.mkdirSync('inner');
process.chdir('inner');
fs.writeFileSync('note', 'here');
console.log(path.relative(home, path.resolve('note')), fs.statSync('note').mode.toString(8), process.umask('22'));
try {
  process.chdir('note');
} catch (error) {
  console.log(error.code, Object.keys(error).join());
}
process.chdir('..');
console.log(fs.readFileSync('inner/note', 'utf8'), process.cwd() === home);
fs.unlinkSync('inner/note');
fs.rmdirSync('inner');
