// about: a source aborts before its dependents, and Node's own listeners cannot be stopped
// hosts: node
// order: fixed
// since: 18
const events = require('events');
const controller = new AbortController();
const { signal } = controller;
const inner = AbortSignal.any([signal, AbortSignal.timeout(5000)]);
const outer = AbortSignal.any([inner, signal]);
outer.onabort = () => console.log('outer', outer.reason.name, outer.reason.code);
inner.onabort = () => console.log('inner', outer.aborted);
signal.addEventListener('abort', (event) => {
  console.log('source', event.isTrusted, inner.aborted);
  event.stopImmediatePropagation();
});
signal.onabort = () => console.log('stopped');
events.addAbortListener(signal, () => console.log('unstoppable'));
events.once(new EventTarget(), 'never', { signal }).catch((error) => console.log(error.code, error.cause.message));
console.log(events.getEventListeners(signal, 'abort').length, events.getMaxListeners(signal));
controller.abort();
controller.abort('again');
console.log(controller, signal.reason instanceof DOMException, signal.reason instanceof Error, AbortSignal.abort(7).reason);
const timed = AbortSignal.timeout(1);
timed.onabort = () => console.log(String(timed.reason));
setTimeout(() => console.log('timer'), 30);
