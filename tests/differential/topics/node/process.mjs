// Throws, rejections and the end of the process.
const listen = (g, event, argument) => g.code`process.${g.pick('once', 'once', 'prependOnceListener')}('${event}', (x) => {${g.block(event, argument)}});`;
const thrower = (g) => g.pick('setTimeout', 'setImmediate', 'process.nextTick', g.major > 10 ? 'queueMicrotask' : 'setImmediate');

export const statements = [
  { weight: 2, make: (g) => g.code`process.on('uncaughtException', (e) => { ${g.log('caught', 'e.code || e.message')} });` },
  { make: (g) => listen(g, 'uncaughtException', 'x.code || x.message') },
  { weight: 2, make: (g) => listen(g, 'unhandledRejection', 'String(x)') },
  { make: (g) => listen(g, 'rejectionHandled', 'typeof x') },
  { make: (g) => listen(g, g.pick('beforeExit', 'exit'), 'x') },
  { make: (g) => listen(g, 'warning', 'x.name') },
  { weight: 3, make: (g) => g.code`${thrower(g)}(() => {${g.block('thrower')}throw new Error('${g.name('e')}'); });` },
  { weight: 2, make: (g) => g.code`global.rejected = Promise.reject(${g.pick('1', `new Error('${g.name('r')}')`)});` },
  { make: (g) => g.code`if (global.rejected) global.rejected.catch(() => {${g.block('rescued')}});` },
  { make: (g) => g.code`${g.pick('process.exitCode = 3;', 'process.exitCode = 4;', "process.emitWarning('w');", 'process.exit();')}` },
];
