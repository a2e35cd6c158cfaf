// about: util.aborted() gives the abort event, some microtasks later, and checks its arguments
// hosts: node
// order: fixed
// since: 18
const { aborted } = require('util');

const controller = new AbortController();
controller.signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
aborted(controller.signal, {}).then((event) => console.log('waited', event.type));
controller.abort();
aborted(controller.signal, []).then((value) => console.log('already', value));
for (const args of [[], [7, {}], [controller.signal, null]]) {
  aborted(...args).catch((error) => console.log(error.code, error.message));
}
let chain = Promise.resolve();
for (let step = 1; step < 6; step++) chain = chain.then(() => console.log(step));
