// about: the data, origin and source of each kind of message, and who is left out
// hosts: browser
// order: fixed
const show = (name) => (e) => console.log(name, String(e.data), e.origin === origin, e.source === window, e.ports.length, e.lastEventId === '', e.bubbles, e.cancelable, e instanceof MessageEvent);
const { port1, port2 } = new MessageChannel();
const [sender, receiver] = [new BroadcastChannel('a'), new BroadcastChannel('a')];
onmessage = show('window');
port1.onmessage = show('port');
receiver.onmessage = show('broadcast');
setTimeout(() => {
  const list = [1];
  postMessage(list, { targetOrigin: location.href });
  list.push(2);
  postMessage(undefined);
  postMessage('lost', 'https://example.com');
  postMessage('old form', '*', [new MessageChannel().port1]);
}, 50);
setTimeout(() => port2.postMessage(undefined), 80);
setTimeout(() => sender.postMessage(undefined), 110);
const quiet = new MessageChannel();
quiet.port1.addEventListener('message', show('started by null'));
quiet.port2.postMessage(1);
setTimeout(() => (quiet.port1.onmessage = null), 150);
