// about: a Console writes to the program's stream
// hosts: node
// order: fixed
const stream = {
  write: (text) => console.log(JSON.stringify(text.replace(/[\d.]+ms/, 'TIME'))),
  listenerCount: () => 1,
  once() {},
  removeListener() {},
};
const own = new console.Console(stream);
own.assert(false, 'got %d', 1);
own.assert(false, { a: 1 });
own.time('job');
own.timeLog('job', 'half');
own.timeEnd('job');
own.dir({ a: { b: 1 } }, { depth: 0 });
