// about: the events of file streams that write, copy, fail to open, are destroyed, and feed process.stdout
// hosts: node
// order: racy
const fs = require('fs');
const watch = (name, stream) => {
  for (const event of ['open', 'ready', 'finish', 'end', 'error', 'close']) stream.on(event, (value) => console.log(name, event, value && value.code));
  return stream;
};
const pause = () => new Promise((resolve) => setTimeout(resolve, 150));
(async () => {
  const out = watch('out', fs.createWriteStream('f'));
  out.write('one\n', () => console.log('wrote one'));
  out.write('two\n');
  out.end('three\n', () => console.log('ended', out.bytesWritten));
  await pause();
  fs.createReadStream('f', { start: 4, end: 7, highWaterMark: 3 }).pipe(watch('copy', fs.createWriteStream('g')));
  await pause();
  watch('shown', fs.createReadStream('g')).pipe(process.stdout);
  await pause();
  watch('missing', fs.createReadStream('no'));
  await pause();
  watch('nowhere', fs.createWriteStream('no/f')).end('x');
  await pause();
  watch('folder', fs.createReadStream('.')).resume();
  await pause();
  watch('dropped', fs.createReadStream('f')).destroy();
  await pause();
  watch('cut', fs.createWriteStream('h')).on('open', function () {
    this.write('x', (error) => console.log('cut wrote', error && error.code));
    this.destroy();
  });
})();
