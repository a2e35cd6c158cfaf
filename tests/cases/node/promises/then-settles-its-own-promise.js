// about: the promise of a then follows its handler, whether it is plain or of a subclass
// hosts: node
// order: fixed
class Loud extends Promise {
  constructor(executor) {
    super((resolve, reject) => executor((value) => resolve(value), (reason) => reject(reason)));
  }
}

for (const Kind of [Promise, Loud]) {
  const report = (title, promise) => promise.then(
    (value) => console.log(Kind.name, title, 'gave', value, promise instanceof Loud),
    (error) => console.log(Kind.name, title, 'threw', error.name),
  );
  const cycle = Kind.resolve().then(() => cycle);
  report('a cycle', cycle);
  report('no handler', Kind.resolve(1).then(null).catch(() => 0));
  report('a passed rejection', Kind.reject(new RangeError()).then(() => 0));
  report('a throw', Kind.resolve().then(() => { throw new URIError(); }));
  report('a promise', Kind.resolve().then(() => Promise.resolve(2)));
  report('a thenable', Kind.resolve().then(() => ({ then(resolve) { resolve(3); resolve(4); throw new Error(); } })));
  report('a getter', Kind.resolve().then(() => ({ get then() { throw new EvalError(); } })));
}

setTimeout(async () => {
  const follow = (title, leader) => new Promise((resolve) => resolve(leader)).catch((error) => error).then((value) => console.log(title, value));
  const spy = (title) => ({ configurable: true, get() { console.log('read', title); return Promise; } });
  await follow('rejected', Promise.reject(5));
  await follow('own', Object.defineProperty(Promise.resolve(6), 'constructor', spy('own constructor')));
  const leader = Promise.resolve(7);
  Object.defineProperty(Promise, Symbol.species, spy('species'));
  follow('species', leader);
});
