// about: timers of one delay fall due together, so a zero timer from the first follows the second
// hosts: browser
// order: racy
setTimeout(() => {
  setTimeout(() => { console.log('first'); setTimeout(() => console.log('nested'), 0); }, 30);
  setTimeout(() => console.log('second'), 30);
}, 100);
