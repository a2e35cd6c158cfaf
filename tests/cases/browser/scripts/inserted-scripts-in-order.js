// about: inserted scripts with async off keep their order and hold back load; a script starts once, when it is connected and has a source
// hosts: browser
// order: fixed
// request: {"files":{"a.js":"console.log('a')","b.js":"console.log('b')","m.js":"import './n.js';console.log('m')","n.js":"console.log('n')"}}
const make = (properties) => Object.assign(document.createElement('script'), properties);
console.log(make({}).async, make({ async: false }).async);
for (const properties of [{ src: 'm.js', type: 'module' }, { src: 'a.js' }, { src: 'b.js' }]) {
  const report = (event) => console.log(event.type, properties.src);
  document.head.appendChild(make({ ...properties, async: false, onload: report, onerror: report }));
}
const box = document.createElement('div');
const inner = box.appendChild(make({ id: 'inner', text: "console.log(document.currentScript.id); throw 1" }));
onerror = () => console.log('reported');
console.log('detached');
document.body.appendChild(box);
document.body.appendChild(inner);
document.body.appendChild(make({})).appendChild(document.createTextNode("console.log('text came later')"));
console.log(document.currentScript === inner, inner.async, document.currentScript.async);
addEventListener('load', () => console.log('window load'));
