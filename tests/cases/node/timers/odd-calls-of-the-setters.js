// about: the setters can be called with new, have a length by version, and refuse a BigInt delay
// hosts: node
// order: fixed
console.log(setTimeout.length, setInterval.length, setImmediate.length);
console.log(new setTimeout(() => console.log('fired'), 1).constructor.name);
try {
  setTimeout(() => console.log('never'), BigInt(1));
} catch (error) {
  console.log(error.name, error.message);
}
