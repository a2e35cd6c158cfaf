// about: a long timer that waits for a short one is also behind that one's neighbours
// hosts: browser
// order: racy
setTimeout(() => {
  setTimeout(() => console.log('33 ms'), 33);
  setTimeout(() => {
    setTimeout(() => { console.log('short'); setTimeout(() => console.log('zero'), 0); }, 26);
  }, 10);
}, 100);
