// about: each misuse of a stream is thrown or emitted, as the version has it
// hosts: node
// order: fixed
const { Duplex, Readable, Transform, Writable, finished, pipeline } = require('stream');
const show = (how) => (error) => console.log(how, error && error.code, error && error.message);
const heard = (stream) => stream.on('error', show('emitted'));
const sink = () => heard(new Writable({ write: (chunk, encoding, done) => done() }));
const source = () => heard(new Readable({ read() {} }));
const misuses = [
  () => new Duplex({ readableHighWaterMark: -1 }),
  () => sink().write(1, show('callback')),
  () => sink().write(null),
  () => sink().write('a', 'nope'),
  () => sink().end().write('a', show('callback')),
  () => sink().end().end(show('callback')),
  () => sink().destroy().write('a', show('callback')),
  () => sink().destroy().end(show('callback')),
  () => sink().pipe(sink()),
  () => heard(new Writable()).write('a'),
  () => heard(new Transform()).write('a'),
  () => heard(new Readable()).read(),
  () => heard(new Writable({ write(chunk, encoding, done) { done(); done(); } })).write('a'),
  () => source().push(1),
  () => { const r = source(); r.push(null); r.push('a'); },
  () => pipeline(source(), show('callback')),
  () => pipeline(source(), sink().destroy(), show('callback')),
  () => finished(source()),
  () => finished(source().destroy(), show('callback')),
];
(function next(index) {
  if (index === misuses.length) return;
  console.log(index);
  try { misuses[index](); } catch (error) { show('thrown')(error); }
  setImmediate(next, index + 1);
})(0);
