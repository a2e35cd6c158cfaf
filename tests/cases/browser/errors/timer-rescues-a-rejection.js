// about: a zero timer that was queued first handles a rejection before its report
// hosts: browser
// order: fixed
addEventListener('unhandledrejection', (event) => console.log('unhandled', event.reason));
addEventListener('rejectionhandled', (event) => console.log('handled', event.reason));
setTimeout(() => {
  const promise = Promise.reject('a');
  setTimeout(() => promise.catch(() => console.log('caught')), 0);
}, 100);
