// about: Chrome takes a task for each level of a graph that is already loaded, and Firefox one for all of it
// hosts: browser
// order: fixed
// request: {"files":{"leaf.mjs":"","other.mjs":"","two.mjs":"import './leaf.mjs'; import './other.mjs';","three.mjs":"import './two.mjs';","shortcut.mjs":"import './two.mjs'; import './leaf.mjs'; import './other.mjs';","ring.mjs":"import './back.mjs';","back.mjs":"import './ring.mjs';"}}
const names = ['three', 'shortcut', 'ring', 'two', 'leaf'];
const load = (name) => import(`./${name}.mjs`);

function count(n) {
  console.log('task', n);
  if (n < 4) scheduler.postTask(() => count(n + 1));
}

Promise.all(names.map(load)).then(() => setTimeout(() => {
  for (const name of names) load(name).then(() => console.log(name));
  scheduler.postTask(() => count(1));
}, 20));
