// about: a timer is cleared through a proxy, and unref() ignores another receiver
// hosts: node
// order: fixed
clearTimeout(new Proxy(setTimeout(() => console.log('timeout'), 1), {}));
const timer = setTimeout(() => console.log('kept'), 1);
const stranger = {};
console.log(timer.unref.call(stranger) === stranger);
const lookalike = { _onTimeout() {} };
clearTimeout(lookalike);
console.log(lookalike._onTimeout, lookalike._idleTimeout);
