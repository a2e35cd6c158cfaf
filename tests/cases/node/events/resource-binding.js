// about: a bound function goes through runInAsyncScope, and a resource checks its arguments
// hosts: node
// order: fixed
// since: 12
const { AsyncLocalStorage, AsyncResource } = require('async_hooks');

process.on('warning', ({ code }) => console.log('warning', code));
class Logged extends AsyncResource {
  runInAsyncScope(...args) {
    console.log('entered with', args.length);
    return super.runInAsyncScope(...args);
  }
}
function show(first) {
  'use strict';
  console.log(this, first);
}
const resource = new Logged('job');
const bound = resource.bind(show);
bound.call('caller', 'a', 'b');
resource.bind(show, 'fixed')('c');
console.log(bound.name, bound.length, bound.asyncResource === resource);

function attempt(...args) {
  try {
    console.log(typeof new AsyncResource(...args));
  } catch (error) {
    console.log(error.code, error.message);
  }
}
attempt('job', { triggerAsyncId: -3 });
attempt('job', 0.5);
attempt('');
new AsyncLocalStorage().run(1, attempt, '');
