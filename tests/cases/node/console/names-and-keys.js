// about: functions, classes, prototypes, boxed values and odd keys
// hosts: node
// order: fixed
class Base {}
class Child extends Base {}
console.log(Child, new Child(), Child.prototype, [() => {}, async function* steps() {}]);
console.log(Object.create(null), { a: { b: { c: Object.assign(new Child(), { d: 1 }) } } });
console.log(new Number(-0), new String('ab'), new Date(0), /a/g, new Proxy({ a: 1 }, { get: () => undefined }));
console.log({ [Symbol('s')]: 1, 'a-b': 2, $c: 3, get d() { return 4; } });
console.log(["it's", 'a"\'', '\x01\n', '\ud800'.length]);
