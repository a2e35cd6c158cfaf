// about: waking takes longer than a few statements do, so equal timers around them fall due together
// hosts: browser
// order: racy
setTimeout(() => {
  setTimeout(() => { console.log('first'); setTimeout(() => console.log('nested'), 0); }, 30);
  console.log('between');
  setTimeout(() => console.log('second'), 30);
}, 100);
