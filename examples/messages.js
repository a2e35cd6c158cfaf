// Messages: postMessage and MessageChannel
//
// Each message is a task of its own, so microtasks run between two of them.
const { port1, port2 } = new MessageChannel();

port1.onmessage = ({ data }) => {
  console.log('port:', data);
  queueMicrotask(() => console.log('microtask after', data));
};

addEventListener('message', ({ data }) => {
  console.log('window:', data);
  port2.postMessage('first');
  port2.postMessage('second');
});

postMessage('hello', '*');
console.log('end of the script');

// Models: chrome firefox
// Output:
// end of the script
// window: hello
// port: first
// microtask after first
// port: second
// microtask after second
