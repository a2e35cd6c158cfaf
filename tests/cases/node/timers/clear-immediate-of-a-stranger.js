// about: clearImmediate ignores a Timeout that has ended, and survives a plain object
// hosts: node
// order: fixed
// since: 14
const timer = setTimeout(() => {
  setImmediate(() => {
    clearImmediate(timer);
    setImmediate(() => {
      const stranger = {};
      clearImmediate(stranger);
      console.log(stranger._destroyed);
    });
  });
}, 1);
