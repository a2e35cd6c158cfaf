// about: where AbortSignal.timeout falls among timers of its delay
// hosts: browser
// order: racy
const both = (delay) => {
  setTimeout(() => console.log('before', delay), delay);
  AbortSignal.timeout(delay).onabort = () => console.log('signal', delay);
  setTimeout(() => console.log('after', delay), delay);
};
setTimeout(both, 50, 0);
setTimeout(both, 80, 10);
setTimeout(both, 120, 40);
