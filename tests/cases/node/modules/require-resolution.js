// about: require tries extensions, index files, package mains and node_modules, nearest first
// hosts: node
// order: fixed
// request: {"files": {"a.js": "module.exports = \"file\"", "a/index.js": "module.exports = \"index\"", "data.json": "\"json\"", "pkg/package.json": "{\"main\": \"src\"}", "pkg/src/index.js": "module.exports = \"main\"", "node_modules/dep/index.js": "module.exports = \"far\"", "node_modules/dep/extra.js": "module.exports = \"extra\"", "node_modules/@scope/x.js": "module.exports = \"scoped\"", "lib/user.js": "module.exports = require(\"dep\")", "lib/node_modules/dep.js": "module.exports = \"near\"", "broken.json": "{", "node_modules/badmain/package.json": "{\"main\": \"gone\"}"}}
const tryRequire = (id) => { try { return require(id); } catch (error) { return error.code || error.name; } };
for (const id of ['./a', './a/', './data', './pkg', 'dep', 'dep/extra', '@scope/x', './lib/user', 'absent', './broken', 'badmain', '', 1]) {
  console.log(id, tryRequire(id));
}
console.log(require.resolve('./a').slice(__dirname.length), require.resolve('fs'));
