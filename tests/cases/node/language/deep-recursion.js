// about: recursion 4,000 calls deep works, and endless recursion is an error that can be caught
// hosts: node
// order: fixed
const depth = (n) => (n ? 1 + depth(n - 1) : 0);
// A release build goes 10,000 deep, but ASan doubles the size of a frame.
console.log(depth(4000));
try {
  depth(Infinity);
} catch (error) {
  console.log(error.name, error.message);
}
