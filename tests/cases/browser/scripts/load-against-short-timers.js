// about: the load events against timers from the page's script
// hosts: browser
// order: racy
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
onload = (event) => console.log('load', event.target === document, event.currentTarget === window);
setTimeout(() => { console.log('zero'); setTimeout(() => console.log('nested zero'), 0); }, 0);
setTimeout(() => console.log('later', document.readyState), 200);
