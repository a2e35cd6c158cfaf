// about: until Node 16, a key of exports that ends in a slash maps a whole folder
// hosts: node
// order: fixed
// since: 12
// request: {"files": {"node_modules/old/package.json": "{\"exports\": {\"./parts/\": \"./p/\"}}", "node_modules/old/p/one.js": "module.exports = \"one\""}}
(async () => {
  for (const id of ['old/parts/one.js', 'old/parts/none.js', 'old/p/one.js']) {
    try { console.log(id, require(id)); } catch (error) { console.log(id, error.code); }
    console.log(await import(id).then((namespace) => namespace.default, (error) => error.code));
  }
})();
