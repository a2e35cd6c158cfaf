// about: a channel that is used in the task that made it
// hosts: browser
// order: racy
onmessage = () => console.log('window');
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (event) => { console.log('port1', event.data); port1.postMessage(event.data); postMessage(''); };
  port2.onmessage = (event) => console.log('port2', event.data);
  port2.postMessage(1);
  port2.postMessage(2);
  postMessage('');
  setTimeout(() => console.log('timer'));
}, 100);
