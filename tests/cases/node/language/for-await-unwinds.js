// about: an error leaves nested for-await loops from the inside out, awaiting each iterator's cleanup
// hosts: node browser
// order: fixed
async function* source(name, fails) {
  try {
    yield 1;
    yield 2;
  } finally {
    await null;
    console.log('closed', name);
    if (fails) await Promise.reject(new Error('cleanup'));
  }
}
async function nested(leave) {
  for await (const a of source('outer')) {
    try {
      for await (const { length = a } of source('inner', leave === 'both')) {
        if (leave === 'return') return length;
        if (leave === 'break') break;
        if (leave !== 'never') throw new Error('body');
      }
    } finally {
      console.log('finally');
    }
  }
}
async function* relay() {
  for await (const value of source('relayed')) yield* [value, value];
}
(async () => {
  for (const leave of ['throw', 'both', 'return', 'break', 'never']) {
    console.log(leave, await nested(leave).then(String, (error) => error.message));
  }
  const relayed = relay();
  await relayed.next();
  await relayed.return().then(({ done }) => console.log('returned', done));
})();
