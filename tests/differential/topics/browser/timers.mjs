// Timers, errors and rejections in a page.
const slot = (g) => `window.t${g.below(2)}`;

export const statements = [
  { weight: 2, make: (g) => g.code`${slot(g)} = setTimeout(() => {${g.block('timeout')}}, ${g.pick(0, 0, 25, 60)});` },
  { make: (g) => g.code`clearTimeout(${slot(g)});` },
  { make: (g) => g.code`{ let n = 0; const i = setInterval(() => { if (++n === 2) clearInterval(i); ${g.log('beat', 'n')} if (n === 1) {${g.block('first')}} }, ${g.pick(0, 25)}); }` },
  { make: (g) => g.code`addEventListener('${g.pick('error', 'unhandledrejection', 'rejectionhandled')}', (e) => {${g.block('heard', 'e.type')}}, { once: true });` },
  { make: (g) => g.code`${g.pick('setTimeout', 'queueMicrotask')}(() => {${g.block('thrower')}throw new Error('e'); });` },
  { make: (g) => g.code`window.rejected = Promise.reject(1);` },
  { make: (g) => g.code`window.rejected?.catch(() => {${g.block('rescued')}});` },
];
