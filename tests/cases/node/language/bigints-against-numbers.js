// about: a BigInt and a Number compare by value, whatever their signs and sizes
// hosts: node
// order: fixed
for (const a of [-(2n ** 70n), -5n, 0n, 5n]) {
  console.log([-Infinity, -1e30, -10.5, -5.5, -5, -4.5, -0.5, 4.5, NaN].map((b) => `${+(a < b)}${+(a > b)}${+(b <= a)}`).join(' '));
}
