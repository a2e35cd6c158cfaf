// about: recursion 9,000 calls deep works, and endless recursion is an error that can be caught
// hosts: node
// order: fixed
const depth = (n) => (n ? 1 + depth(n - 1) : 0);
console.log(depth(9000));
try {
  depth(Infinity);
} catch (error) {
  console.log(error.name, error.message);
}
