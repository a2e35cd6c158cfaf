// How long await takes: Node 11 against Node 12
//
// The chain counts turns of the microtask queue. Awaiting a settled promise takes three of them up to
// Node 11 and one since. Returning a promise from an async function takes three in every version.
async function awaitsPromise() {
  await Promise.resolve();
  console.log('await is over');
}

async function returnsPromise() {
  return Promise.resolve();
}

awaitsPromise();
returnsPromise().then(() => console.log('returned promise is adopted'));

let chain = Promise.resolve();
for (const tick of [1, 2, 3, 4]) chain = chain.then(() => console.log('tick', tick));

// Models: node11 node12
// View: compare
