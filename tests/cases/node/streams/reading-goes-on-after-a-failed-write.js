// about: a write after end() stops the readable side only where the error destroys the stream
// hosts: node
// order: fixed
const through = new (require('stream').PassThrough)();
for (const name of ['data', 'end', 'finish', 'close']) through.on(name, () => console.log(name));
through.on('error', (error) => console.log('error', error.code));
through.end('a');
through.write('b', (error) => console.log('b', error.code));
through.write('c', (error) => console.log('c', error.code));
