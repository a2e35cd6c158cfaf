// about: a window message from the script becomes an ordinary task when loading ends, ahead of later port tasks
// hosts: browser
// order: racy
const { port1, port2 } = new MessageChannel();
onmessage = () => console.log('window');
postMessage('');
port1.onmessage = ({ data }) => {
  console.log('port', data);
  if (data < 3) port2.postMessage(data + 1);
};
port2.postMessage(1);
