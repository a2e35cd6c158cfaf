// about: a reason that is no error is described without running any of its code
// hosts: node
// order: fixed
const loud = () => console.log('ran');
process.on('warning', ({ message }) => console.log(message.slice(-70)));
process.on('uncaughtException', (error) => console.log(error.constructor.name, Object.keys(error), error.message.slice(-40)));
Promise.reject({ toString: loud });
Promise.reject({ toString: loud, [Symbol.toStringTag]: 'Parcel' });
Promise.reject(new (class Ticket {})());
Promise.reject(new Proxy([], { get: loud }));
