// Timer objects, intervals and overdue timers.
const delay = (g) => g.pick(0, 1, 25, 25, 60);
const slot = (g) => `global.t${g.below(2)}`;
const withSlot = (g, use) => ((name) => g.code`if (${name}) ${use(name)};`)(slot(g));

export const statements = [
  { weight: 3, make: (g) => g.code`{ let n = 0; ${slot(g)} = setTimeout(() => { if (n++ < 2) {${g.block('timeout')}} }, ${delay(g)}); }` },
  { make: (g) => g.code`global.i0 = setImmediate(() => {${g.block('immediate')}});` },
  { make: (g) => g.code`{ let n = 0; const i = setInterval(() => { if (++n === ${g.pick(2, 3)}) clearInterval(i); ${g.log('beat', 'n')} if (n === 1) {${g.block('first')}} }, ${g.pick(0, 25)}); }` },
  { weight: 3, make: (g) => withSlot(g, (t) => g.pick(`clearTimeout(${t})`, `${t}.unref()`, `${t}.ref()`, `${t}.refresh()`)) },
  { since: 11, make: (g) => withSlot(g, (t) => g.log('ref', `${t}.hasRef()`).slice(0, -1)) },
  { make: (g) => g.code`clearImmediate(global.i0);` },
  { make: (g) => g.code`setImmediate(() => {${g.block('unrefImmediate')}}).unref();` },
  { make: (g) => g.code`setTimeout(() => {${g.block('unrefTimeout')}}, ${delay(g)}).unref();` },
  { weight: 2, make: (g) => g.code`for (const end = Date.now() + ${g.pick(13, 42)}; Date.now() < end;);` },
];
