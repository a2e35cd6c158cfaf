// about: numbers, dates and the order of strings follow en-US
// hosts: node browser
// order: fixed
console.log([0, 0.0004, 0.0005, 1.0005, 999.9995, -1234.5, 100, 1e21, NaN, -Infinity].map((n) => n.toLocaleString('en-US')).join(' '));
for (const time of [0, 43200000, 1735689599999, NaN]) {
  console.log(String(new Date(time)), '|', new Date(time).toLocaleString('en-US'));
}
const words = ['b', 'B', 'a b', 'ab', 'Ab', 'a-b', 'a_b', '10', '9', '', 'côte', 'coté', 'cote', 'Côté', 'é', 'è', 'f', '$', '+'];
console.log(words.sort((a, b) => a.localeCompare(b, 'en')).join());
