// about: import() rejects with the code of what is wrong, and runs nothing of a graph that does not link
// hosts: node
// order: fixed
// since: 12
// request: {"files": {"dep.mjs": "console.log(\"dep\")", "folder/index.js": "", "a.txt": "", "a.json": "1", "syntax.mjs": "a b", "cycle.mjs": "import \"./cycle2.mjs\"; import \"./gone.mjs\";", "cycle2.mjs": "import \"./cycle.mjs\"; console.log(\"never\")", "throws.mjs": "console.log(\"once\"); throw new RangeError();", "names.mjs": "import { x } from \"./dep.mjs\";"}}
(async () => {
  for (const id of ['./gone.mjs', './dep', './folder', 'absent', 'node:absent', './a.txt', './a.json', './syntax.mjs', './cycle.mjs', './throws.mjs', './throws.mjs']) {
    await import(id).catch((error) => console.log(id, error.name, error.code));
  }
  await import('./names.mjs').catch((error) => console.log(error.message));
})();
