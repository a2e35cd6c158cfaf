// about: frames and idle callbacks count their own ids, and can be cancelled until they start
// hosts: browser
// order: fixed
const attempt = (action) => {
  try {
    action();
  } catch (error) {
    console.log(error.name);
  }
};
attempt(() => requestAnimationFrame('code'));
attempt(() => cancelAnimationFrame());
attempt(() => requestIdleCallback(() => {}, 1));
attempt(() => new IdleDeadline());
onerror = () => !console.log('error');
console.log(requestAnimationFrame(function (stamp) {
  'use strict';
  console.log('first', this, stamp > 0);
  cancelAnimationFrame('2');
  throw new Error('the frame goes on');
}));
console.log(requestAnimationFrame(() => console.log('cancelled')));
requestAnimationFrame(() => {
  console.log('third', requestIdleCallback((deadline) => {
    console.log(String(deadline), deadline.didTimeout);
    cancelIdleCallback(2);
    while (deadline.timeRemaining() > 0);
    console.log(deadline.timeRemaining());
  }));
  requestIdleCallback(() => console.log('cancelled'), { timeout: 150 });
  requestIdleCallback(() => console.log('last'));
});
