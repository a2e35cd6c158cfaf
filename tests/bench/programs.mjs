// The benchmark's programs: the body of each function. Every request replaces ID with a new number, so no
// source is sent twice. Each has only one possible order, which the peer can also get right.
/* global ID */

const programs = [
  () => {
    console.log('run', ID);
    setTimeout(() => console.log('timeout'), 0);
    Promise.resolve()
      .then(() => console.log('then 1'))
      .then(() => console.log('then 2'));
    process.nextTick(() => console.log('tick'));
    queueMicrotask(() => console.log('microtask'));
    console.log('end');
  },
  () => {
    async function inner() {
      console.log('inner');
    }
    async function outer() {
      console.log('run', ID);
      await inner();
      console.log('outer resumes');
    }
    setImmediate(() => console.log('immediate'));
    outer();
    new Promise((resolve) => {
      console.log('executor');
      resolve();
    }).then(() => console.log('then'));
  },
  () => {
    console.log('run', ID);
    for (const name of ['a', 'b']) {
      setTimeout(() => {
        console.log(`timer ${name}`);
        Promise.resolve().then(() => console.log(`after ${name}`));
      }, 5);
    }
    const cancelled = setTimeout(() => console.log('never'), 5);
    clearTimeout(cancelled);
  },
  () => {
    let count = 0;
    const interval = setInterval(() => {
      console.log('beat', ++count);
      if (count === 3) {
        clearInterval(interval);
        setImmediate(() => console.log('stopped'));
      }
    }, 10);
    console.log('run', ID);
  },
  () => {
    const sleep = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
    console.log('run', ID);
    (async () => {
      const first = await Promise.race([sleep(200, 'slow'), sleep(20, 'fast')]);
      console.log(first);
      const both = await Promise.all([sleep(5, 1), 2]);
      console.log(both.join('+'));
    })();
  },
  () => {
    console.log('run', ID);
    Promise.reject(new Error('failed'))
      .then(() => console.log('skipped'))
      .catch((error) => console.log('caught', error.message))
      .finally(() => console.log('finally'));
    process.nextTick(() => {
      console.log('tick');
      process.nextTick(() => console.log('nested tick'));
    });
    setImmediate(() => console.log('immediate'));
  },
];

export const SOURCES = programs.map((program) =>
  String(program)
    .split('\n')
    .slice(1, -1)
    .map((line) => line.slice(4))
    .join('\n'),
);
