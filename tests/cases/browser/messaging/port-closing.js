// about: what still arrives when either end of a channel closes
// hosts: browser
// order: racy
const open = (name) => {
  const channel = new MessageChannel();
  channel.port1.onmessage = (event) => console.log(name, event.data);
  return channel;
};
const [a, b, c, d] = ['sender closed', 'receiver closed', 'closed in handler', 'closed first'].map(open);
const burst = ({ port2 }) => [1, 2, 3].forEach((n) => port2.postMessage(n));
setTimeout(() => { burst(a); a.port2.close(); a.port2.postMessage(4); }, 60);
setTimeout(() => { burst(b); b.port1.close(); }, 100);
setTimeout(() => { c.port1.addEventListener('message', () => c.port1.close()); burst(c); }, 140);
setTimeout(() => { d.port1.close(); burst(d); }, 180);
