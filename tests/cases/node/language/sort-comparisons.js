// about: a short sort compares in V8's order, which decides the result of an inconsistent comparator
// hosts: node
// order: fixed
const lists = parseInt(process.versions.node) < 11 ? [[3, 1, 2, 5, 4]] : [[], [1], [3, 1, 2, 5, 4], [9, 8, 7, 7, 1, 6, 2, 5, 3, 4, 0]];
for (const list of lists) {
  const calls = [];
  console.log([...list].sort((a, b) => calls.push(`${a}${b}`) && a - b).join(''), calls.join());
  console.log([(a, b) => a > b, () => 1, () => -1].map((compare) => [...list].sort(compare).join('')).join());
}
