// about: refresh() gives an ended timer a new id and the context of the caller
// hosts: node
// order: fixed
// since: 12
const storage = new (require('async_hooks').AsyncLocalStorage)();
const timer = storage.run('creator', () => setTimeout(() => console.log(storage.getStore()), 1));
const other = setTimeout(() => console.log('other'), 1);
const id = +other;
for (const spelling of [`0${id}`, `${id}.0`, ` ${id}`]) clearTimeout(spelling);
setTimeout(() => {
  storage.run('refresher', () => timer.refresh());
  console.log(+other.refresh() === id);
  clearTimeout(id);
}, 40);
