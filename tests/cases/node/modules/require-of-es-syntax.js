// about: require of an ES module marks a default export, detects the syntax, and refuses a cycle
// hosts: node
// order: fixed
// since: 12
// request: {"files": {"default.mjs": "export default 1; export const a = 2;", "detected.js": "export const b = 1;", "typed/package.json": "{\"type\": \"module\"}", "typed/a.js": "console.log(typeof require)", "throws.mjs": "throw new RangeError()", "cycle.mjs": "import \"./back.cjs\";", "back.cjs": "require(\"./cycle.mjs\");"}}
for (const id of ['./default.mjs', './detected.js', './typed/a.js', './throws.mjs', './cycle.mjs']) {
  try { console.log(id, Object.keys(require(id)).join()); } catch (error) { console.log(id, error.code || error.name); }
}
