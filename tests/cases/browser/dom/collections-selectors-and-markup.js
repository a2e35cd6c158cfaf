// about: live collections, ids, selectors, markup and the values of controls
// hosts: browser
// order: fixed
// request: {"html": "<ul id=list><li class='a b' lang=en-GB>1<li name=two class=a> 2  <b>x </b> y<br> z <li id=last></ul><input id=field value=v><textarea id=area>t</textarea><button id=go disabled></button>"}
const probe = (name, read) => { try { console.log(name, read()); } catch (error) { console.log(name, error.name); } };
const list = document.getElementById('list');
const [items, marked, nodes] = [list.getElementsByTagName('LI'), document.getElementsByClassName(' a '), list.childNodes];
for (const text of ['li:first-child', 'li:last-child', 'li:nth-child(odd)', ':nth-child(-n + 2)', 'li:nth-last-child(2n+1)', ':nth-of-type(2)', ':only-of-type', ':not(.a, b)',
  ':is(.b) ~ li', ':empty', ':scope > li', '[lang|=EN]', '[class^=a]', '[class$="B" i]', '[name*=w]', 'li:not(', ':nth-child(2n 1)', 'li)', 'li,', '#last'])
  probe(text, () => Array.from(list.querySelectorAll(text), (node) => node.textContent).join('|'));
probe('disabled', () => [document.querySelector(':disabled').id, document.querySelector(':enabled').id]);
probe('innerText', () => JSON.stringify(items[1].innerText));
probe('named', () => [items.two === items[1], items.namedItem('last').id, items.item(9), items[3], Object.keys(nodes), nodes === list.childNodes, String(items), items.forEach]);
items[2].className = 'a';
list.prepend(items[2].cloneNode());
probe('grown', () => [items.length, marked.length, nodes.length, list.childElementCount, document.getElementById('last') === items[0]]);
while (marked.length > 1) marked[0].remove();
probe('shrunk', () => [items.length, document.getElementById('last') === items[0], list.lastElementChild.previousElementSibling]);
list.innerHTML = '<li title="&quot;<&amp;&nbsp;">a &lt; b&nbsp;"<br><x-y>z</x-y><script>console.log("1<2")<\/script><table><tr><td>1</table>';
probe('markup', () => [list.outerHTML, document.getElementById('last')]);
list.querySelector('tbody').innerHTML = '<tr><td>2';
probe('context', () => list.querySelector('table').innerHTML);
document.title = ' a \n b ';
probe('title', () => document.title);
const [field, area, go] = ['field', 'area', 'go'].map((id) => document.getElementById(id));
probe('controls', () => [field.value, field.type, area.value, go.type, go.disabled]);
field.value = area.value = 'a\r\nb';
go.disabled = false;
probe('set', () => JSON.stringify([field.value, field.outerHTML, area.value, go.getAttributeNames(), field.cloneNode().value]));
probe('doctype', () => [document.childNodes.length, document.firstChild.nodeType, document.doctype.name, document.doctype.textContent]);
