// about: a timer that takes long lets a task that it queued go before the next timer only where timers share a task
// hosts: browser
// order: racy
addEventListener('unhandledrejection', () => console.log('report'));
setTimeout(() => {
  setTimeout(() => {
    Promise.reject();
    const start = Date.now();
    while (Date.now() - start < 30);
  }, 0);
  setTimeout(() => console.log('second'), 0);
}, 100);
