// about: a chain of timeouts falls behind a single one of the same total delay
// hosts: browser
// order: racy
setTimeout(() => {
  setTimeout(() => setTimeout(() => console.log('chain'), 30), 30);
  setTimeout(() => console.log('single'), 60);
}, 100);
