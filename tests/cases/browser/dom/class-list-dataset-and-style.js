// about: classList, dataset and style mirror their attributes, and observers see just the real changes
// hosts: browser
// order: fixed
const probe = (name, read) => { try { console.log(name, read()); } catch (error) { console.log(name, error.name); } };
const names = (list) => Array.from(list, (node) => node.id || node.data || node.nodeName).join("+");
const observer = new MutationObserver(() => {});
const watch = (node) => observer.observe(node, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
const records = () => observer.takeRecords().map((r) => [r.type[1], names([r.target]), names(r.addedNodes), names(r.removedNodes), names([r.previousSibling, r.nextSibling].map((node) => node ?? { id: "-" })), r.attributeName, r.oldValue].join(":")).join(" | ");
const e = document.createElement('div');
watch(e);
const steps = [
  () => e.classList.remove('a'), () => e.classList.add('a', 'b', 'a'), () => e.classList.add('a'), () => e.classList.remove('z'), () => e.classList.toggle('a', true),
  () => e.classList.toggle('a'), () => e.classList.replace('b', 'c'), () => e.classList.replace('b', 'c'), () => e.classList.add(''), () => e.classList.add('a b'),
  () => { e.classList = ' x  y x'; return [[...e.classList], e.classList[1], e.classList.length, String(e.classList)]; }, () => e.removeAttribute('class'),
  () => { e.dataset.userId = 1; return JSON.stringify(e.dataset); }, () => { e.dataset['a-b'] = 1; }, () => [delete e.dataset.userId, 'userId' in e.dataset],
  () => { e.style.color = ''; }, () => { e.style.color = 'RED'; }, () => { e.style.color = 'red'; }, () => { e.style.width = 0; }, () => { e.style.width = 5; },
  () => { e.style.color = '#0f8'; }, () => e.style.setProperty('width', '33.3333333%', 'important'), () => { e.style.width = '1.50px'; }, () => e.style.removeProperty('color'),
  () => { e.style.cssText = 'top:1px;LEFT : 2px;top:3px'; }, () => { e.style.cssText = 'top:3px;left:2px'; }, () => { e.style.cssText += 'opacity:.5'; }, () => [...e.style],
  () => { e.style = ''; }, () => { e.style.cssText = ''; }, () => { e.setAttribute('style', 'margin:0 1px 0 1px'); return e.style.margin; }, () => e.style.setProperty('--x', '1'),
];
steps.forEach((step, i) => probe(i, () => [step(), e.outerHTML, records()].join(' ')));
for (const [name, value] of [['background', 'red'], ['background', '#fff'], ['transform', 'translateX(0) rotate(45deg)'], ['transform', 'translate(1px,2%) scale(1.5)'], ['transition', 'transform 1s ease-in-out'],
  ['transition', 'all 0.3s ease'], ['transition', 'none'], ['transition', 'all 1s linear'], ['border', '1px solid black'], ['borderRadius', '50%'], ['padding', '1px 2px 3px 2px'], ['left', 'NaNpx'], ['zIndex', 3], ['lineHeight', 2], ['overflow', 'hidden'], ['backgroundColor', 'rgb(1,2,3)']]) {
  const { style } = document.createElement('p');
  style[name] = value;
  console.log(style[name], style.cssText);
}
