// about: the listeners of uncaught errors see the store of the callback that threw
// hosts: node
// order: fixed
// since: 12
const { AsyncLocalStorage } = require('async_hooks');

const request = new AsyncLocalStorage();
const user = new AsyncLocalStorage();
const report = (what) => console.log(what, request.getStore(), user.getStore());
const fail = (what) => {
  throw what;
};
process.on('uncaughtException', report).on('unhandledRejection', report);

request.run('first', () => process.nextTick(fail, 'tick'));
request.run('second', () => setImmediate(fail, 'immediate'));
setImmediate(() => {
  request.run('third', () => Promise.reject('promise'));
  setImmediate(fail, 'outside');
  request.run('fourth', () => user.enterWith('ann'));
  report('after run');
});
