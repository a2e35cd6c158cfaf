// about: Firefox fires error for a missing ordered script without waiting for the earlier ones
// hosts: browser
// order: racy
// request: {"files":{"m.js":"import './n.js';console.log('m')","n.js":""}}
for (const properties of [{ src: 'm.js', type: 'module' }, { src: 'gone.js', onerror: () => console.log('error') }]) {
  document.head.appendChild(Object.assign(document.createElement('script'), properties, { async: false }));
}
