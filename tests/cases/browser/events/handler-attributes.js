// about: on… attributes: their scopes, their place among listeners, and their late syntax errors
// hosts: browser
// order: fixed
// request: {"html": "<button id=b title=own onclick=\"console.log(title, this.id, event.type, readyState); remove(); return false\"></button><p id=p onclick=\"}{\"></p>"}
function remove() { console.log('global remove'); }
onerror = (message, file, line, column, error) => { console.log('error', error.name); return true; };
b.addEventListener('click', (e) => console.log('listener', e.defaultPrevented));
b.click();
console.log(b.onclick.name, b.onclick.length);
b.setAttribute('onclick', 'console.log("replaced")');
b.click();
b.cloneNode().click();
b.removeAttribute('onclick');
b.setAttribute('ONCLICK', 'console.log("last") // comment');
b.click();
console.log('before');
p.click();
console.log(p.onclick);
document.body.setAttribute('onload', 'console.log("load", this === window)');
console.log(document.body.onload === window.onload);
