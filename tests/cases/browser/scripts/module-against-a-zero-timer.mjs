// about: a module runs when the document is interactive, and its zero timer races DOMContentLoaded
// hosts: browser
// order: racy
console.log(document.readyState, typeof this);
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
setTimeout(() => console.log('zero'), 0);
