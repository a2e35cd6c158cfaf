// about: a page can test for features without using them, and has none of Node's globals
// hosts: browser
// order: fixed
console.log(typeof Worker, typeof localStorage, typeof indexedDB, typeof alert, typeof chrome, typeof netscape);
console.log('serviceWorker' in navigator, 'ontouchstart' in window, 'onresize' in window, Object.hasOwn(window, 'WebSocket'));
console.log(typeof document.body.getBoundingClientRect, 'offsetWidth' in document.body, {} instanceof WebSocket);
console.log(typeof process, typeof require, typeof Buffer, typeof setImmediate, typeof global);
