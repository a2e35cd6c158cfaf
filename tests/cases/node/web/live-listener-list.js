// about: an EventTarget walks its live list, looking one listener ahead, and has no capture phase
// hosts: node
// order: fixed
// since: 16
const target = new EventTarget();
const log = (name) => (event) => console.log(name, event.eventPhase, event.currentTarget === target);
const removed = log('removed');
const captured = log('captured');
target.addEventListener('go', (event) => {
  log('first')(event);
  target.addEventListener('go', () => target.addEventListener('go', log('added by the last')), { once: true });
  target.removeEventListener('go', removed);
}, { once: true });
target.addEventListener('go', removed);
target.addEventListener('go', captured, true);
target.addEventListener('go', { handleEvent: log('object') });
target.dispatchEvent(new Event('go'));
target.removeEventListener('go', captured, true);
target.dispatchEvent(new Event('go'));
target.addEventListener('stop', (event) => event.preventDefault(), { passive: true });
target.addEventListener('stop', (event) => event.stopImmediatePropagation());
target.addEventListener('stop', log('never'));
const stop = new Event('stop', { cancelable: true });
console.log(target.dispatchEvent(stop), stop.cancelBubble, stop.returnValue, stop.target === target);
