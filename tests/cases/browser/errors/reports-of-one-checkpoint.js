// about: a listener rescues a later rejection of the same checkpoint, and queues a timer between two reports
// hosts: browser
// order: fixed
let rescued;
addEventListener('unhandledrejection', (event) => {
  console.log('unhandled', event.reason);
  if (event.reason !== 'a') return;
  rescued.catch(() => console.log('caught'));
  setTimeout(() => console.log('timer'), 0);
});
addEventListener('rejectionhandled', (event) => console.log('handled', event.reason));
setTimeout(() => {
  Promise.reject('a');
  rescued = Promise.reject('b');
  Promise.reject('c');
}, 100);
