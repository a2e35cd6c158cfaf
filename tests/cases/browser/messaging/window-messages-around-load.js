// about: window messages from each stage of loading, against tasks that are queued there
// hosts: browser
// order: racy
onmessage = (event) => console.log(event.data);
const post = (stage) => {
  const channel = new MessageChannel();
  channel.port1.onmessage = onmessage;
  console.log(stage);
  postMessage(`window from ${stage}`);
  channel.port2.postMessage(`port from ${stage}`);
};
post('script');
document.addEventListener('readystatechange', () => post(document.readyState));
addEventListener('load', () => post('load'));
addEventListener('pageshow', () => post('pageshow'));
