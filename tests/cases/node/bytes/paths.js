// about: Values and errors of the path and os modules.
// hosts: node
// order: fixed
const path = require('path');
const os = require('os');
const PATHS = ['', '.', '..', '/', '//', '//a', 'a//b/', '/a/../../b/.', '../a/..', 'a/b.tar.gz', '.rc', 'a.', 'x/..y', './', '/a.b/c/'];
function show(f) {
  try {
    console.log(f());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
show(() => PATHS.map(path.normalize).join('|'));
show(() => PATHS.map(path.dirname).join('|'));
show(() => PATHS.map((name) => path.basename(name, '.gz')).join('|'));
show(() => PATHS.map(path.extname).join('|'));
show(() => PATHS.map((name) => Object.values(path.parse(name))).join('|'));
show(() => PATHS.map((name) => path.join('x', '', name)).join('|'));
show(() => PATHS.map((name) => path.resolve('/x/y', name)).join('|'));
show(() => PATHS.map((name) => path.relative('/x/a', path.resolve('/x', name))).join('|'));
show(() => [path.join(), path.resolve() === process.cwd(), path.posix === path, path.basename('a.js', 'a.js'), path.basename('/a.js', 'a.js')].join());
show(() => [path.format({ root: '/', name: 'a', ext: 'js' }), path.format({ dir: 'd', base: 'b', name: 'n' })].join());
show(() => path.join('a', 1));
show(() => path.resolve('a', null));
show(() => path.basename('a', 1));
show(() => path.format('a'));
show(() => [JSON.stringify(os.EOL), os.platform(), os.type(), os.endianness(), os.cpus().length > 0, path.isAbsolute(os.tmpdir())].join());
