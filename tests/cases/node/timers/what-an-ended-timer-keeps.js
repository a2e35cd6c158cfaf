// about: a timer that fired or was cleared keeps different fields, and refresh() respects them
// hosts: node
// order: fixed
const state = (timer) => [timer._destroyed, timer._idleTimeout, String(timer._onTimeout), timer._timerArgs].join('|');
const cleared = setTimeout(() => {}, 1, 'a');
clearTimeout(cleared);
console.log(state(cleared));
const fired = setTimeout(() => console.log('fired'), 1, 'b');
const unrefd = setTimeout(() => {}, 1, 'c').unref();
setTimeout(() => {
  console.log(state(fired), state(unrefd));
  clearTimeout(fired);
  console.log(state(fired));
  console.log(state(fired.refresh()));
}, 40);
