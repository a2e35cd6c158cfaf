// about: each edit of the tree gives its own tree and its own mutation records
// hosts: browser
// order: fixed
const probe = (name, read) => { try { console.log(name, read()); } catch (error) { console.log(name, error.name); } };
const names = (list) => Array.from(list, (node) => node.id || node.data || node.nodeName).join("+");
const observer = new MutationObserver(() => {});
const watch = (node) => observer.observe(node, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
const records = () => observer.takeRecords().map((r) => [r.type[1], names([r.target]), names(r.addedNodes), names(r.removedNodes), names([r.previousSibling, r.nextSibling].map((node) => node ?? { id: "-" })), r.attributeName, r.oldValue].join(":")).join(" | ");
const edits = [
  (r, a, b) => r.append(a, 's', b), (r, a, b, c) => r.prepend(c), (r, a) => r.prepend(a), (r) => r.append(),
  (r, a, b, c) => b.before(c, a), (r, a, b, c) => a.after(b, c, 1), (r, a, b) => b.replaceWith('s', b), (r, a, b, c) => a.replaceWith(c),
  (r, a) => a.replaceWith(), (r, a, b) => r.replaceChild(b, a), (r, a, b) => r.replaceChild(a, b), (r, a) => r.replaceChild(a, a),
  (r, a, b, c) => r.replaceChildren(c, a), (r, a) => r.replaceChildren(a), (r) => r.replaceChildren(), (r, a, b, c) => r.appendChild(c),
  (r, a) => r.insertBefore(a, a), (r, a) => a.append(r), (r, a, b) => a.replaceChild(r, b), (r, a, b) => a.insertBefore(b, r),
  (r, a) => { a.textContent = 'x'; }, (r, a) => { a.textContent = 'y'; }, (r, a, b) => { b.textContent = ''; }, (r, a) => { a.firstChild.data = 'x'; },
  (r, a) => { a.innerText = 'y'; }, (r, a) => { a.innerText = 'x'; }, (r, a) => { a.innerText = 'y\r\nz\n'; }, (r, a) => { a.innerText = ''; },
  (r, a) => { a.innerHTML = 'y'; }, (r, a) => { a.innerHTML = 'x'; }, (r) => { r.innerHTML = '<p>1<p>2<!--c-->'; }, (r) => { r.innerHTML = null; },
  (r, a, b) => { b.outerHTML = '<u></u><s></s>'; }, (r, a, b) => b.insertAdjacentHTML('afterEnd', '<u></u>t'), (r, a) => a.insertAdjacentText('afterbegin', 't'),
  (r, a, b) => a.insertAdjacentElement('beforebegin', b), (r, a) => a.insertAdjacentHTML('nowhere', ''), (r) => r.insertAdjacentHTML('afterend', 't'),
  (r, a) => { a.append('', 'y', 'z'); r.append(''); records(); r.normalize(); }, (r) => r.append(r.cloneNode(true), r.cloneNode()),
  (r, a, b) => { const f = new DocumentFragment(); watch(f); f.append(new Text('t'), new Comment('c')); r.insertBefore(f, b); },
  (r, a) => a.firstChild.appendData('y'), (r, a) => { a.toggleAttribute('k'); a.toggleAttribute('k', true); a.toggleAttribute('k'); a.hidden = 1; a.title = null; },
];
edits.forEach((edit, i) => probe(i, () => {
  const root = document.createElement('div');
  root.innerHTML = '<i id=a>x</i><i id=b></i><i id=c></i>';
  watch(root);
  edit(root, ...root.children);
  return root.innerHTML + ' ' + records();
}));
