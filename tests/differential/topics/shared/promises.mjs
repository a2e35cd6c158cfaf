// Promises, await and async iteration, whose order is a count of microtasks.
const value = (g) => g.pick(
  '1', 'Promise.resolve(1)', '{ then(resolve) { resolve(1); } }', '(async () => 1)()', '(async () => Promise.resolve(1))()',
  'new Promise((resolve) => resolve(Promise.resolve(1)))', 'Promise.resolve(1).finally(() => {})',
);
const outcome = (g) => g.pick(value(g), value(g), 'Promise.reject(2)');
const step = (g) => g.pick(`yield ${value(g)};`, `await (${value(g)});`, 'yield* [1, 2];', 'yield* (async function* () { yield 3; })();', `return ${value(g)};`);

export const statements = [
  { weight: 2, make: (g) => g.code`(async () => { await (${value(g)});${g.block('await')}})();` },
  { make: (g) => g.code`(async () => { try { return ${g.pick('', 'await ')}(${outcome(g)}); } finally { ${g.log('finally')} } })().catch((e) => e).then((v) => {${g.block('returned', 'v')}});` },
  { make: (g) => g.code`Promise.resolve().then(() => (${outcome(g)})).finally(() => (${value(g)})).catch((e) => e).then((v) => {${g.block('chain', 'v')}});` },
  { make: (g) => g.code`Promise.${g.pick('all', 'race')}([${outcome(g)}, ${outcome(g)}]).catch((e) => e).then((v) => {${g.block('joined', 'String(v)')}});` },
  { since: 16, make: (g) => g.code`Promise.${g.pick('any', 'allSettled')}([${outcome(g)}, ${outcome(g)}]).catch(() => {}).then(() => {${g.block('settled')}});` },
  { make: (g) => g.code`(async () => { for await (const v of (async function* () { ${step(g)} ${step(g)} })()) { ${g.log('item', 'v')} ${g.pick('', 'break;')} }${g.block('iterated')}})();` },
  { make: (g) => g.code`(async () => { for await (const v of [${value(g)}, ${value(g)}]) ${g.log('item', 'v')}${g.block('iterated')}})();` },
  { make: (g) => g.code`{ const it = (async function* () { ${step(g)} ${step(g)} })(); it.next(); it.${g.pick('next', 'return', 'throw')}(4).catch(() => ({})).then((r) => {${g.block('step', 'r.done')}}); }` },
];
