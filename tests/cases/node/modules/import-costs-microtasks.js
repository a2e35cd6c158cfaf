// about: how many microtasks import() takes depends on the version and on what it loads
// hosts: node
// order: fixed
// since: 12
// request: {"files": {"leaf.mjs": "body()", "parent.mjs": "import \"./child.mjs\"; body()", "child.mjs": "", "root.mjs": "import \"./middle.mjs\"; body()", "middle.mjs": "import \"./end.mjs\"", "end.mjs": ""}}
const ids = ['events', 'events', './gone.mjs', './leaf.mjs', './leaf.mjs', './parent.mjs', './root.mjs'];
let hops;
const count = () => { hops = 0; const hop = () => { if (++hops < 40) Promise.resolve().then(hop); }; Promise.resolve().then(hop); };
global.body = () => { console.log('body', hops); if (hops === 40) count(); };
(function next() {
  const id = ids.shift();
  const end = () => { console.log(id, hops); if (ids.length) setImmediate(next); };
  import(id).then(end, end);
  count();
})();
