// about: moving, removing and replacing nodes, and the edits that the tree refuses
// hosts: browser
// order: fixed
// request: {"html": "<ul id=list><li id=one>1</li><!--c--><li id=two>2&amp;é</li></ul>"}
const { list, one, two } = window;
const attempt = (f) => { try { f(); } catch (error) { console.log(error.name); } };
console.log(list.textContent, list.tagName, one.nextSibling.nodeName, String(one), list.parentElement === document.body);
list.insertBefore(two, one);
list.insertBefore(two, two);
const three = list.appendChild(document.createElement('LI'));
three.textContent = 3;
three.setAttribute('ID', 'third');
console.log(list.textContent, three.id, three.isConnected, three instanceof HTMLElement, 'third' in window);
attempt(() => one.appendChild(list));
attempt(() => one.removeChild(two));
attempt(() => list.appendChild('text'));
attempt(() => document.createElement('a b'));
list.textContent = null;
console.log(list.firstChild, three.parentNode, three.isConnected, 'third' in window, document.getElementById('one'));
