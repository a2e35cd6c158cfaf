// about: an endless chain of messages does not starve a timer
// hosts: browser
// order: fixed
const { port1, port2 } = new MessageChannel();
let stopped = false;
port1.onmessage = () => (stopped ? console.log('stopped') : port2.postMessage(0));
port2.postMessage(0);
setTimeout(() => {
  stopped = true;
  console.log('timer');
}, 30);
