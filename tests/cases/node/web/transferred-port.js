// about: a transferred port closes where it was, and keeps its messages
// hosts: node
// order: fixed
// since: 12
const { MessageChannel, receiveMessageOnPort } = require('worker_threads');
const outer = new MessageChannel();
const inner = new MessageChannel();
inner.port1.postMessage('first');
inner.port1.postMessage('second');
inner.port2.on('close', () => console.log('old port closed'));
outer.port2.once('message', ({ port }) => {
  console.log(port === inner.port2, receiveMessageOnPort(port));
  setImmediate(() => console.log('immediate'));
  port.onmessage = (event) => {
    console.log('new port got', event.data, event.target === port, event.type, event.ports);
    port.close();
  };
});
inner.port1.on('close', () => console.log('far end closed'));
inner.port1.ref();
outer.port1.postMessage({ port: inner.port2 }, [inner.port2]);
