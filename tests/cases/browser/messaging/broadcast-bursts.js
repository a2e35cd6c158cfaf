// about: the order of several broadcasts among several channels
// hosts: browser
// order: racy
const open = (label, name = 'room') => Object.assign(new BroadcastChannel(name), { onmessage: (event) => console.log(label, event.data) });
const [a, b] = [open('a'), open('b'), open('c')];
const [x] = [open('x', 'hall'), open('y', 'hall')];
setTimeout(() => { a.postMessage(1); x.postMessage(2); a.postMessage(3); b.postMessage(4); }, 60);
setTimeout(() => { x.postMessage(5); open('late', 'hall'); }, 120);
setTimeout(() => { x.postMessage(6); x.close(); }, 180);
