// about: a transferred port takes its waiting messages along
// hosts: browser
// order: racy
const { port1, port2 } = new MessageChannel();
port1.onmessage = (event) => console.log('old', event.data);
onmessage = ({ data, ports, origin, source, isTrusted }) => {
  if (!ports.length) return console.log('window', data);
  console.log(data.port === ports[0], ports[0] === port1, origin === location.origin, source === window, isTrusted);
  ports[0].onmessage = (event) => console.log('new', event.data, event.origin === '', event.source);
  postMessage('a');
  setTimeout(() => { port2.postMessage(3); postMessage('b'); setTimeout(() => console.log('timer')); }, 50);
  port2.onmessage = (event) => console.log('back', event.data);
  setTimeout(() => { ports[0].postMessage(4); postMessage('c'); }, 100);
};
setTimeout(() => {
  port2.postMessage(1);
  postMessage({ port: port1 }, '*', [port1]);
  port2.postMessage(2);
}, 100);
