// about: poll comes before the timers, so it delivers a finished job even if a timer fell due before the job began
// hosts: node
// order: fixed
const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end;); };
setTimeout(() => {
  setTimeout(() => console.log('timer'), 5);
  setImmediate(() => {
    setTimeout(() => {
      setTimeout(() => console.log('overdue timer'), 1);
      block(20);
      require('fs').stat('.', () => console.log('stat'));
      block(40);
    }, 40);
  });
}, 1);
