// about: how many microtasks each promise, await, async generator and for-await path takes
// hosts: node browser
// order: fixed
const { then } = Promise.prototype;
const done = Promise.resolve();
const ok = (value) => Promise.resolve(value);
const bad = () => Promise.reject('no');
const thenable = (mark) => ({ then(resolve) { mark('then'); resolve(1); } });
const spied = (mark) => Object.assign(ok(1), { then(...handlers) { mark('then'); return then.apply(this, handlers); } });
class Sub extends Promise {}
const iterable = (key, methods) => ({ [key]: () => methods });
const drive = (generator, mark, ...methods) => methods.forEach((method) => generator[method]('sent').then(
  (step) => mark(`${method}=${step.value instanceof Promise ? 'promise' : step.value},${step.done}`), () => mark(`${method} rejects`)));

const paths = {
  'await value': async () => { await 1; },
  'await promise': async () => { await ok(); },
  'await rejected': async () => { await bad(); },
  'await thenable': async (m) => { await thenable(m); },
  'await spied': async (m) => { await spied(m); },
  'await subclass': async () => { await Sub.resolve(); },
  'await pending': async () => { await ok().then().then(); },
  'return promise': async () => ok(),
  'return thenable': async (m) => thenable(m),
  'return await': async () => await ok(),
  'throw': async () => { throw 1; },
  'resolve spied': (m) => new Promise((resolve) => resolve(spied(m))),
  'finally value': () => ok().finally(() => 1),
  'finally promise': () => ok().finally(() => ok()),
  'finally thenable': (m) => ok().finally(() => thenable(m)),
  'finally rejected': () => bad().finally(() => 1),
  'finally rejects': () => ok().finally(bad),
  'finally throws': () => ok().finally(() => { throw 1; }),
  'finally nothing': () => ok().finally(),
  'all empty': () => Promise.all([]),
  'all mixed': (m) => Promise.all([1, ok(), thenable(m)]),
  'all spied': (m) => Promise.all([spied(m)]),
  'all rejected': () => Promise.all([ok(), bad()]),
  'all of nothing': () => Promise.all(),
  'all subclass': () => Sub.all([ok()]),
  'race': (m) => Promise.race([thenable(m), ok()]),
  'allSettled': (m) => Promise.allSettled && Promise.allSettled([1, bad(), thenable(m)]),
  'any': () => Promise.any && Promise.any([bad(), ok()]),
  'any rejected': () => Promise.any && Promise.any([bad(), bad()]),
  'any empty': () => Promise.any && Promise.any([]),
  'try value': () => Promise.try && Promise.try(() => 1),
  'try promise': () => Promise.try && Promise.try(ok),
  'try throws': () => Promise.try && Promise.try(() => { throw 1; }),
  'fromAsync empty': () => Array.fromAsync && Array.fromAsync([]),
  'fromAsync array': () => Array.fromAsync && Array.fromAsync([1, ok()]),
  'fromAsync mapped': (m) => Array.fromAsync && Array.fromAsync([1, ok()], () => m('map')),
  'fromAsync array-like': (m) => Array.fromAsync && Array.fromAsync({ length: 2, 0: 1, 1: ok() }, () => m('map')),
  'fromAsync generator': () => Array.fromAsync && Array.fromAsync((async function* () { yield 1; yield 2; })()),
  'fromAsync rejected': () => Array.fromAsync && Array.fromAsync([1, bad()]),
  'fromAsync mapper throws': (m) => Array.fromAsync && Array.fromAsync((async function* () { try { yield 1; } finally { m('close'); } })(), bad),
  'yield value': (m) => drive((async function* () { yield 1; m('on'); })(), m, 'next', 'next', 'next'),
  'yield promise': (m) => drive((async function* () { yield ok(1); m('on'); })(), m, 'next', 'next'),
  'yield spied': (m) => drive((async function* () { yield spied(m); })(), m, 'next', 'next'),
  'yield rejected': (m) => drive((async function* () { yield bad(); })(), m, 'next', 'next'),
  'yield await': (m) => drive((async function* () { yield await ok(1); })(), m, 'next', 'next'),
  'generator ends': (m) => drive((async function* () {})(), m, 'next', 'next'),
  'generator bare return': (m) => drive((async function* () { return; })(), m, 'next', 'next'),
  'generator returns undefined': (m) => drive((async function* () { return undefined; })(), m, 'next', 'next'),
  'generator returns promise': (m) => drive((async function* () { return ok(1); })(), m, 'next', 'next'),
  'generator returns through finally': (m) => drive((async function* () { try { return ok(1); } finally { m('finally'); } })(), m, 'next'),
  'generator catches its return': (m) => drive((async function* () { try { return bad(); } catch (e) { m('caught'); } })(), m, 'next'),
  'generator throws': (m) => drive((async function* () { throw 1; })(), m, 'next', 'next'),
  'return before start': (m) => drive((async function* () {})(), m, 'return', 'next'),
  'throw before start': (m) => drive((async function* () {})(), m, 'throw', 'next'),
  'return after end': (m) => drive((async function* () {})(), m, 'next', 'return', 'throw'),
  'return a promise before start': () => (async function* () {})().return(ok()),
  'return at yield': (m) => drive((async function* () { try { yield 1; } finally { m('finally'); } })(), m, 'next', 'return', 'next'),
  'return a promise at yield': (m) => { const g = (async function* () { try { yield 1; } finally { m('finally'); } })(); g.next(); return g.return(ok()); },
  'throw at yield': (m) => drive((async function* () { try { yield 1; } finally { m('finally'); } })(), m, 'next', 'throw', 'next'),
  'yield* generator': (m) => drive((async function* () { m(yield* (async function* () { yield 1; return 'r'; })()); })(), m, 'next', 'next'),
  'yield* array': (m) => drive((async function* () { yield* [1, ok(2)]; })(), m, 'next', 'next', 'next'),
  'yield* of promises': (m) => drive((async function* () { yield* iterable(Symbol.asyncIterator, { next: () => ({ value: ok(1) }) }); })(), m, 'next', 'next'),
  'yield* of rejections': (m) => drive((async function* () { try { yield* iterable(Symbol.asyncIterator, { next: () => { const value = bad(); value.catch(() => {}); return { value }; }, throw: () => { m('inner throw'); return { done: true }; } }); } catch (e) { m('caught'); } })(), m, 'next'),
  'yield* return': (m) => drive((async function* () { yield* (async function* () { try { yield 1; } finally { m('finally'); } })(); })(), m, 'next', 'return'),
  'yield* return over array': (m) => drive((async function* () { yield* [1, 2]; })(), m, 'next', 'return'),
  'yield* return without method': (m) => drive((async function* () { yield* iterable(Symbol.asyncIterator, { next: () => ({ value: 1 }) }); })(), m, 'next', 'return'),
  'yield* throw': (m) => drive((async function* () { yield* (async function* () { try { yield 1; } catch (e) { yield 2; } })(); })(), m, 'next', 'throw'),
  'yield* throw over array': (m) => drive((async function* () { yield* [1, 2]; })(), m, 'next', 'throw'),
  'for await array': async (m) => { for await (const x of [1, ok(2)]) m(x); },
  'for await empty': async () => { for await (const x of []) x; },
  'for await thenable': async (m) => { for await (const x of [thenable(m)]) m(x); },
  'for await rejected': async (m) => { for await (const x of (function* () { try { yield bad(); } finally { m('close'); } })()) m(x); },
  'for await generator': async (m) => { for await (const x of (async function* () { yield 1; yield 2; })()) m(x); },
  'for await plain steps': async (m) => { let n = 0; for await (const x of iterable(Symbol.asyncIterator, { next: () => ({ value: n, done: n++ > 1 }) })) m(x); },
  'for await end does not close': async (m) => { for await (const x of iterable(Symbol.asyncIterator, { next: () => ({ done: true }), return: () => { m('close'); return {}; } })) m(x); },
  'for await rejected step does not close': async (m) => { for await (const x of iterable(Symbol.asyncIterator, { next: bad, return: () => { m('close'); return {}; } })) m(x); },
  'for await break array': async () => { for await (const x of [1, 2]) if (x) break; },
  'for await break sync generator': async (m) => { for await (const x of (function* () { try { yield 1; } finally { m('close'); } })()) if (x) break; },
  'for await break generator': async (m) => { for await (const x of (async function* () { try { yield 1; } finally { await 0; m('close'); } })()) if (x) break; },
  'for await return generator': async (m) => { for await (const x of (async function* () { try { yield 1; } finally { await 0; m('close'); } })()) return x; },
  'for await throw generator': async (m) => { for await (const x of (async function* () { try { yield 1; } finally { await 0; m('close'); } })()) throw x; },
  'for await continue outer': async (m) => { outer: for (const y of [1]) for await (const x of (async function* () { try { yield y; } finally { await 0; m('close'); } })()) if (x) continue outer; },
  'for await break without method': async () => { for await (const x of iterable(Symbol.asyncIterator, { next: () => ({ value: 1 }) })) if (x) break; },
  'for await cleanup rejects': async () => { for await (const x of iterable(Symbol.asyncIterator, { next: () => ({ value: 1 }), return: () => { const p = bad(); p.catch(() => {}); return p; } })) if (x) break; },
  'for await in a returned generator': (m) => drive((async function* () { for await (const x of (async function* () { try { yield 1; } finally { m('close'); } })()) yield x; })(), m, 'next', 'return'),
};

// Runs one path at a time beside a chain that counts microtasks.
function measure([name, ...rest]) {
  const marks = [];
  let tick = 0;
  const mark = (what) => { marks.push(`${what}@${tick}`); };
  const count = () => {
    if (++tick < 30) return void done.then(count);
    console.log(`${name}: ${marks.join(' ')}`);
    if (rest.length) measure(rest);
  };
  done.then(count);
  const result = paths[name](mark);
  if (result) then.call(result, () => mark('fulfilled'), () => mark('rejected'));
}
measure(Object.keys(paths));
