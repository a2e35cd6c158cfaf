// about: a record for an observer that is about to be called queues a new microtask in Chrome, but not in Firefox
// hosts: browser
// order: fixed
// request: {"html": "<p id=a></p><p id=b></p><p id=c></p>"}
const watch = (node, callback) => new MutationObserver(callback).observe(node, { attributes: true });
watch(a, () => {
  b.title = 2;
  queueMicrotask(() => console.log('microtask'));
  c.title = 1;
});
watch(b, (records) => console.log('b', records.length));
watch(c, () => console.log('c'));
a.title = b.title = 1;
