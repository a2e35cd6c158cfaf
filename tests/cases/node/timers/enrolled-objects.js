// about: until Node 22, enroll() and active() make a timer of any object
// hosts: node
// order: fixed
const timers = require('timers');
process.on('warning', (warning) => console.log(warning.code));
const watch = (name, delay) => {
  const item = { name, _onTimeout: () => console.log(item.name, item._idleTimeout) };
  timers.enroll(item, delay);
  return item;
};
console.log(typeof timers.enroll);
if (timers.enroll) {
  const [quick, dropped, idle] = [watch('quick', 0), watch('dropped', 2), watch('idle', 5000)];
  for (const item of [quick, dropped]) timers.active(item);
  timers._unrefActive(idle);
  timers.unenroll(dropped);
  timers.active(dropped);
  timers.unenroll(setInterval(() => console.log('interval'), 1));
  setTimeout(() => timers.active(quick), 40);
  try {
    watch('negative', -3);
  } catch (error) {
    console.log(error.code);
  }
}
