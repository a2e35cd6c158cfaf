// about: bad options, overlapping registrations, and how long a removed node stays watched
// hosts: browser
// order: fixed
// request: {"html": "<div id=a><p id=b><i id=c></i></p></div>"}
const show = (records) => console.log(records.map((r) => `${r.type} ${r.target.id} ${r.attributeName} ${r.oldValue} ${r.removedNodes.length}`).join(', '));
const observer = new MutationObserver(show);
for (const options of [undefined, { subtree: true }, { attributes: false, attributeOldValue: true, childList: true },
  { attributeFilter: 'id' }, { characterDataOldValue: false }, { attributeFilter: new Set() }]) {
  try { observer.observe(a, options); console.log('accepted'); } catch (error) { console.log(error.name); }
}
const [p, i] = [b, c];
observer.observe(a, { subtree: true, attributeFilter: ['title'] });
observer.observe(p, { attributeOldValue: true });
p.title = 1;
p.title = 2;
i.lang = 'filtered';
p.remove();
i.title = 'transient';
i.remove();
i.title = 'transient twice';
queueMicrotask(() => {
  i.title = 'unwatched';
  a.append(i);
  i.remove();
  observer.observe(a, { subtree: true, attributes: true });
  i.title = 'observed anew';
  show(observer.takeRecords());
});
