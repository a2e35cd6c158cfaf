// about: fs checks its arguments at the call, and small corners of paths and flags
// hosts: node
// order: fixed
// request: {"files": {"a.txt": "hi", "d/b.txt": ""}}
const fs = require('fs');
const noop = () => {};
const calls = [
  () => fs.readFile('a.txt'),
  () => fs.readFile('a.txt', 'utf8'),
  () => fs.writeFile('f', 'x'),
  () => fs.stat('a.txt'),
  () => fs.unlink('a.txt', 1),
  () => fs.readFileSync(),
  () => fs.writeFileSync('f', 1),
  () => fs.writeFileSync('f'),
  () => fs.openSync('f', 'q'),
  () => fs.closeSync('x'),
  () => fs.closeSync(999),
  () => fs.readSync(fs.openSync('a.txt', 'r'), Buffer.alloc(2), 0, 3, 0),
  () => fs.readSync(fs.openSync('a.txt', 'a'), Buffer.alloc(2), 0, 1, 0),
  () => fs.writeSync(fs.openSync('a.txt', 'r'), 'x'),
  () => fs.mkdirSync('a.txt/x/y', { recursive: true }),
  () => fs.mkdirSync('p/q/', { recursive: true }),
  () => fs.mkdirSync('./r/s', { recursive: true }),
  () => fs.mkdtempSync('t-').length,
  () => fs.mkdtempSync('no/t-'),
  () => fs.copyFileSync('d', 'e'),
  () => fs.statSync('no', { throwIfNoEntry: false }),
  () => Object.keys(fs.statSync('a.txt')).join(),
  () => Object.keys(fs.readdirSync('d', { withFileTypes: true })[0]).join(),
  () => [fs.existsSync(), fs.existsSync('d'), fs.existsSync('')].join(),
  () => fs.realpathSync('d/../a.txt') === __dirname + '/a.txt',
  () => [fs.readFile.name, fs.statSync.name, fs.promises.stat.name, fs.R_OK].join(),
  () => fs.exists({}, noop),
  () => (fs.writeFileSync('m.js', 'exports.x = 1'), require('./m').x),
];
calls.forEach((call, index) => {
  try {
    console.log(index, call());
  } catch (error) {
    console.log(index, error.code, error.message.replace(/t-\w{6}/, 't-'));
  }
});
