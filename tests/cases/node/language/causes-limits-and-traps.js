// about: an error keeps its cause since Node 16, and limits and traps have V8's wording
// hosts: node
// order: fixed
'use strict';
console.log(new Error('a', { cause: 1 }).cause, Math.cbrt(27));
for (const fail of [() => 'a'.repeat(2 ** 30), () => (new Proxy({}, { set: () => false }).a = 1)]) {
  try {
    fail();
  } catch (error) {
    console.log(String(error));
  }
}
