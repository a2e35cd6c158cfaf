// about: for...in over a Timeout lists the methods that its version leaves enumerable
// hosts: node
// order: fixed
const keys = [];
for (const key in setTimeout(() => {})) keys.push(key);
console.log(keys.join());
