// about: exports and imports in package.json choose by condition and pattern, and hide the rest
// hosts: node
// order: fixed
// since: 12
// request: {"files": {"package.json": "{\"name\": \"self\", \"exports\": {\"./own\": \"./own.js\"}, \"imports\": {\"#own\": \"./own.js\"}}", "own.js": "module.exports = \"own\"", "node_modules/dual/package.json": "{\"exports\": {\".\": {\"import\": \"./i.mjs\", \"require\": \"./r.js\"}, \"./parts/*\": \"./p/*.js\", \"./parts/secret\": null}}", "node_modules/dual/i.mjs": "export default \"imported\"", "node_modules/dual/r.js": "module.exports = \"required\"", "node_modules/dual/p/one.js": "module.exports = \"one\""}}
(async () => {
  for (const id of ['dual', 'dual/parts/one', 'dual/parts/secret', 'dual/r.js', '#own', '#none', 'self/own']) {
    try { console.log(id, require(id)); } catch (error) { console.log(id, error.code); }
    console.log(await import(id).then((namespace) => namespace.default, (error) => error.code));
  }
})();
