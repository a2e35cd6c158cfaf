// about: the microtasks that a function in a pipeline waits for each chunk of a stream without an iterator
// hosts: node
// order: fixed
// since: 14
const { Readable, pipeline } = require('stream');

const source = new Readable({ objectMode: true, read() {} });
source[Symbol.asyncIterator] = undefined;
for (const chunk of ['a', 'b', 'c', null]) source.push(chunk);

let step = 0;
async function count() {
  while (step < 40) await step++;
}
pipeline(
  source,
  async (chunks) => {
    for await (const chunk of chunks) {
      if (step === 0) count();
      console.log(chunk, step);
    }
  },
  (error) => console.log('done', error),
);
