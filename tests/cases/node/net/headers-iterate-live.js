// about: an iterator of Headers walks by index, so it sees the edits that are made meanwhile
// hosts: node
// order: fixed
// since: 18
const shrinking = new Headers({ a: '1', b: '2', c: '3', d: '4' });
for (const name of shrinking.keys()) shrinking.delete(name);
console.log([...shrinking].join(' '));

const growing = new Headers({ a: '1', c: '3' });
growing.forEach((value, name) => {
  console.log(name, value);
  if (name === 'a') growing.append('b', '2');
  else if (name === 'b') growing.set('c', 'new');
});
console.log(String(growing.values()));
