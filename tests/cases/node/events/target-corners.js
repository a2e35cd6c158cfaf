// about: a target works through a proxy, checks its receiver and type, and prints briefly when deep
// hosts: node
// order: fixed
// since: 16
const { getEventListeners } = require('events');
const { inspect } = require('util');

function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.code, error.message);
  }
}
const target = new Proxy(new EventTarget(), {});
target.addEventListener('ping', function (event) {
  console.log(this === target, event.target === target, Object.create(event).type);
});
target.dispatchEvent(new Event('ping'));

const controller = new AbortController();
target.addEventListener('pong', () => {}, { signal: controller.signal, capture: 1 });
controller.abort();
console.log(getEventListeners(target, 'pong').length, new Proxy(controller.signal, {}).aborted);

const { port1 } = new MessageChannel();
attempt(() => target.addEventListener(Symbol('s'), () => {}));
attempt(() => port1.once.call(new EventTarget(), 'ping', () => {}));
attempt(() => Event.prototype[inspect.custom].call([]));
console.log(inspect([controller.signal, port1], { depth: 0 }), inspect(controller, { depth: 1 }));
