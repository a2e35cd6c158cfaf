// about: the fields of a Timeout and an Immediate are own properties, linked in a ring
// hosts: node
// order: fixed
const first = setTimeout(() => {}, 5);
const second = setTimeout(() => {}, 5);
const immediate = setImmediate(() => {});
for (const handle of [first, immediate]) {
  console.log(Reflect.ownKeys(handle).map(String).join(' '));
  console.log(Object.prototype.hasOwnProperty.call(handle, '_destroyed'));
}
console.log(first._idleNext === second._idlePrev, first._idlePrev === second, first._idleNext.constructor.name);
console.log(first._idlePrev.constructor.name, second._idleNext.constructor.name);
try {
  JSON.stringify({ first });
} catch (error) {
  console.log(error.message);
}
first.label = 'mine';
console.log(first.label, delete first.label, 'label' in first);
