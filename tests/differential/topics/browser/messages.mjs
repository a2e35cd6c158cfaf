// Window messages, ports, broadcasts and abort signals.
const index = (g) => g.below(2);

/** A channel that the statements share. Each message holds the number of the function that answers it. */
const channel = (g) => `(window.c${index(g)} ??= new MessageChannel())`;
const ANSWER = '(e) => window.answers[e.data]?.()';
const answer = (g, stem, post) => g.code`{ const n = (window.answers ??= []).push(() => {${g.block(stem)}}) - 1; ${post} }`;
const controller = (g) => `(window.a${index(g)} ??= new AbortController())`;

export const statements = [
  { weight: 3, make: (g) => answer(g, 'window', `window.onmessage = ${ANSWER}; postMessage(n, '*');`) },
  { weight: 4, make: (g) => answer(g, 'port', `const c = ${channel(g)}; c.port1.onmessage = ${ANSWER}; c.port2.postMessage(n);`) },
  { make: (g) => answer(g, 'reply', `const c = ${channel(g)}; c.port2.onmessage = ${ANSWER}; c.port1.postMessage(n);`) },
  { make: (g) => answer(g, 'held', `${channel(g)}.port2.postMessage(n);`) },
  { make: (g) => g.code`${channel(g)}.port1.addEventListener('message', () => {${g.block('listener')}}, { once: true });` },
  { make: (g) => g.code`${channel(g)}.${g.pick('port1.start', 'port1.start', 'port1.close', 'port2.close')}();` },
  { make: (g) => g.code`{ const c = new MessageChannel(); c.port1.onmessage = (e) => { ${g.log('burst', 'e.data')} if (e.data === 1) {${g.block('first')}} }; for (const n of [1, 2, 3]) c.port2.postMessage(n); }` },
  { make: (g) => ((name) => g.code`{ const to = new BroadcastChannel('${name}'); to.onmessage = () => { to.close(); ${g.block('broadcast')}}; new BroadcastChannel('${name}').postMessage(0); }`)(g.name('room')) },
  { make: (g) => g.code`AbortSignal.timeout(${g.pick(0, 0, 40)}).onabort = () => {${g.block('timed out')}};` },
  { make: (g) => g.code`AbortSignal.any([${controller(g)}.signal]).onabort = () => {${g.block('aborted')}};` },
  { make: (g) => g.code`${controller(g)}.abort();` },
  { weight: 2, make: (g) => g.code`setTimeout(() => {${g.block('timeout')}}, ${g.pick(0, 0, 80)});` },
];
