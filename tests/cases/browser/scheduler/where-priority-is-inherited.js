// about: yield() inherits through queueMicrotask, a pending promise and an idle callback, but not into a timer
// hosts: browser
// order: fixed
const race = (name) => {
  scheduler.postTask(() => console.log('visible'));
  return scheduler.yield().then(() => console.log(name));
};
const inBackground = (action) => new Promise((done) => scheduler.postTask(() => action(done), { priority: 'background' }));
const settle = () => new Promise((done) => setTimeout(done, 20));
setTimeout(async () => {
  await inBackground((done) => queueMicrotask(() => race('microtask').then(done)));
  await inBackground((done) => settle().then(() => race('pending promise')).then(done));
  await inBackground((done) => setTimeout(() => race('timer').then(done)));
  await settle();
  requestIdleCallback(() => race('idle'));
}, 100);
