// about: a global that was never used can be tested, replaced, redefined and deleted like any property
// hosts: node
// order: fixed
const has = (name) => Object.prototype.hasOwnProperty.call(global, name);
console.log(typeof Intl, typeof Intl.Collator, typeof WebAssembly.compile, has('Intl'), Object.getPrototypeOf(Intl) === Object.prototype);
console.log(delete global.URL, typeof URL, has('URL'));
console.log(delete global.setImmediate, typeof setImmediate, 'setImmediate' in global);
URLSearchParams = 1;
console.log(URLSearchParams, Object.keys(global).includes('URLSearchParams'), delete global.URLSearchParams, typeof URLSearchParams);
Object.defineProperty(global, 'WebAssembly', { value: 2 });
console.log(JSON.stringify(Object.getOwnPropertyDescriptor(global, 'WebAssembly')));
console.log((0, eval)('var Intl; typeof Intl'), Object.getOwnPropertyNames(global).filter((name) => name === 'Intl').length);
