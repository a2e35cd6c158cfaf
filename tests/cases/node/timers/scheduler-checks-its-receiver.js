// about: the scheduler cannot be built or borrowed, and an abort always reaches it
// hosts: node
// order: fixed
// since: 16
const { scheduler } = require('timers/promises');
for (const misuse of [() => new scheduler.constructor(), () => scheduler.wait.call({}, 1), () => scheduler.yield.call([])]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
const controller = new AbortController();
controller.signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
scheduler.wait(1, { signal: controller.signal }).then(() => console.log('waited'), (error) => console.log(error.name));
controller.abort();
scheduler.wait(150, { ref: false }).then(() => console.log('held the loop'));
