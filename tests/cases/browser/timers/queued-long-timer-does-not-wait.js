// about: a long timer that is already queued does not wait for a short one made after that
// hosts: browser
// order: racy
setTimeout(() => {
  setTimeout(() => { console.log('first'); setTimeout(() => console.log('short'), 3); }, 50);
  setTimeout(() => console.log('second'), 50);
}, 100);
