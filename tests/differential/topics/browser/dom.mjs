// Edits of the tree, and what collections, selectors and an observer make of them.
export const request = { html: '<div id="tree"><p class="a">x</p><p id="k"><b class="a b"></b>y</p><i></i></div>' };

// Each element starts with a `style` attribute, as Chrome places a new one only when it is read.
const SETUP = `window.dom ??= (() => { const root = document.getElementById('tree'); const all = [...root.querySelectorAll('*')];
  for (const element of all) element.setAttribute('style', '');
  const seen = new MutationObserver(() => {}); seen.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  return { root, all, seen, lists: [root.childNodes, root.children, root.getElementsByTagName('*'), root.getElementsByClassName('a')] }; })();`;
const STATE = `dom.root.innerHTML + dom.lists.map((list) => list.length + list[1]?.nodeName).join() + document.getElementById('k')?.nodeName
  + dom.seen.takeRecords().map((r) => [r.type, r.target.nodeName, r.addedNodes.length, r.removedNodes.length, r.previousSibling?.nodeName, r.nextSibling?.nodeName])`;

const element = (g) => `dom.all[${g.below(4)}]`;
const parent = (g) => g.pick('dom.root', element(g));
const item = (g) => g.pick(element(g), element(g), "'t'", `${element(g)}.cloneNode(true)`);
const markup = (g) => g.pick("''", "'t'", `'<u class="a">1</u>2'`);

const EDITS = [
  (g) => `${parent(g)}.${g.pick('append', 'prepend')}(${item(g)})`,
  (g) => `${parent(g)}.replaceChildren(${element(g)}.cloneNode(true), 't')`,
  (g) => `${element(g)}.outerHTML = '<u></u>'`,
  (g) => `${element(g)}.${g.pick('before', 'after', 'replaceWith')}(${item(g)})`,
  (g) => `${element(g)}.${g.pick('append', 'before', 'after', 'replaceWith')}(${item(g)}, 'u')`,
  (g) => `${parent(g)}.${g.pick('replaceChild', 'insertBefore')}(${element(g)}, ${element(g)})`,
  (g) => `${element(g)}.${g.pick('innerHTML', 'textContent', 'innerText')} = ${markup(g)}`,
  (g) => `${element(g)}.insertAdjacentHTML('${g.pick('beforebegin', 'afterbegin', 'beforeend', 'afterend')}', ${markup(g)})`,
  (g) => `${element(g)}.classList.${g.pick('add', 'remove', 'toggle')}('${g.pick('a', 'b')}')`,
  (g) => `${element(g)}.${g.pick('id', 'dataset.keyName')} = '${g.pick('k', '')}'`,
  (g) => `${element(g)}.style.${g.pick('width', 'left')} = '${g.pick('', '0', '1.0px')}'`,
  () => 'dom.root.normalize()',
];

const attempt = (g) => `try { ${g.pick(...EDITS)(g)}; } catch (error) { console.log(error.name); }`;
const selector = (g) => g.pick('.a', 'p > *', ':nth-child(2n)', ':last-child', ':not(p) + *', ':empty', ':nth-last-of-type(odd)');

export const statements = [
  { weight: 4, make: (g) => g.code`${SETUP} ${attempt(g)} ${attempt(g)} ${g.log('edited', STATE)}` },
  { make: (g) => g.code`${SETUP} ${g.log('found', `Array.from(dom.root.querySelectorAll('${selector(g)}'), (node) => node.nodeName).join()`)}` },
];
