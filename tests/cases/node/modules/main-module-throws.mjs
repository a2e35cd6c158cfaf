// about: a throw in the main ES module is uncaught only after some microtasks, and before ticks
// hosts: node
// order: fixed
// since: 12
let hops = 0;
const hop = () => { if (++hops < 20) Promise.resolve().then(hop); };
Promise.resolve().then(hop);
process.on('uncaughtException', (error, origin) => console.log(error.message, origin, hops));
process.nextTick(() => console.log('tick'));
throw new Error('thrown');
