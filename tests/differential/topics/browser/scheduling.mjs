// Frames, idle callbacks and posted tasks.
const priority = (g) => `'${g.pick('user-blocking', 'user-visible', 'background')}'`;
const controller = (g) => `(window.tasks${g.below(2)} ??= new TaskController({ priority: ${priority(g)} }))`;
const options = (g) => g.pick('{}', `{ priority: ${priority(g)} }`, `{ priority: ${priority(g)} }`, `{ signal: ${controller(g)}.signal }`, `{ priority: ${priority(g)}, delay: 60 }`);
const caught = (g) => `.catch((e) => {${g.log('dropped', 'e.name')}})`;

export const statements = [
  { weight: 2, make: (g) => g.code`window.frame = requestAnimationFrame(() => {${g.block('frame')}});` },
  { make: (g) => g.code`cancelAnimationFrame(window.frame);` },
  // A second idle period may be 100 ms away, so there is at most one request for each of two.
  { make: (g) => g.code`window.idle${g.below(2)} ??= requestIdleCallback(() => {${g.block('idle')}});` },
  { make: (g) => g.code`cancelIdleCallback(window.idle0);` },
  { weight: 4, make: (g) => g.code`scheduler.postTask(() => {${g.block('posted')}}, ${options(g)}).then(() => {${g.log('done')}})${caught(g)};` },
  { weight: 2, make: (g) => g.code`scheduler.postTask(async () => {${g.block('before')}${g.pick('', 'await null;')} await scheduler.yield();${g.block('after')}}, ${options(g)})${caught(g)};` },
  { make: (g) => g.code`scheduler.yield().then(() => {${g.block('resumed')}})${caught(g)};` },
  { make: (g) => g.code`${controller(g)}.setPriority(${priority(g)});` },
  { make: (g) => g.code`${controller(g)}.abort();` },
  { make: (g) => g.code`setTimeout(() => {${g.block('timeout')}}, ${g.pick(0, 0, 60)});` },
];
