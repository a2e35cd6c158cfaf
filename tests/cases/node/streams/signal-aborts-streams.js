// about: a signal destroys a stream, ends finished() and fails a pipeline
// hosts: node
// order: fixed
const stream = require('stream');
const show = (what) => (error) => console.log(what, error && error.name, error && error.cause);
if (stream.promises) {
  const controller = new AbortController();
  const { signal } = controller;
  const idle = (options) => new stream.PassThrough(options);
  idle({ signal }).on('error', show('own')).on('close', () => console.log('close'));
  stream.addAbortSignal(signal, idle()).on('error', show('added'));
  stream.finished(idle(), { signal }, show('finished'));
  stream.promises.pipeline(idle(), idle(), { signal }).catch(show('pipeline'));
  stream.promises.pipeline(['a'], idle(), { end: false }).then(show('left open'));
  require('stream/consumers').json(stream.Readable.from(['[1,', Buffer.from('2]')])).then((value) => console.log(value));
  setImmediate(() => controller.abort('why'));
}
