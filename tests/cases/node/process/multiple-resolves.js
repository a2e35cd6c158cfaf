// about: each call of resolve or reject after the first is reported in a tick, up to Node 24
// hosts: node
// order: fixed
process.on('warning', ({ code }) => console.log('warning', code));
process.on('multipleResolves', (type, promise, value) => console.log(type, value));
new Promise((resolve, reject) => {
  resolve('kept');
  reject('too late');
  throw 'thrown too late';
});
process.nextTick(() => console.log('tick'));
Promise.race(['winner', 'loser']).then(console.log);
