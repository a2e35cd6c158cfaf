// about: how a port queues the messages that waited for its start
// hosts: browser
// order: racy
const { port1, port2 } = new MessageChannel();
onmessage = (event) => console.log('window', event.data);
for (const n of [1, 2, 3]) port2.postMessage(n);
setTimeout(() => {
  postMessage('before');
  port1.onmessage = (event) => {
    console.log('port', event.data);
    postMessage(event.data);
    if (event.data === 1) port2.postMessage(4);
  };
  postMessage('after');
}, 100);
