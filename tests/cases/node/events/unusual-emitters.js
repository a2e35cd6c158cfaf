// about: once() adds its listeners in order, pipe() does without prependListener(), and util and assert take odd values
// hosts: node
// order: fixed
// since: 12
const assert = require('assert');
const EventEmitter = require('events');
const { Stream } = require('stream');
const { isDeepStrictEqual, promisify } = require('util');

const emitter = new EventEmitter().on('newListener', (name) => console.log('adding', name));
EventEmitter.once(emitter, 'ready');
const tagged = Object.assign(() => {}, { listener: 'a label' });
console.log(emitter.on('ready', tagged).listeners('ready')[1] === tagged);

const sink = Object.assign(new Stream(), { prependListener: undefined });
sink.on('error', tagged);
new Stream().pipe(sink);
console.log(sink.rawListeners('error').indexOf(tagged));

console.log(promisify(require('fs').exists).name, promisify(require('fs').read).name);
try {
  assert.ifError(Object.assign(Object.create(null), { message: '' }));
} catch (error) {
  console.log(JSON.stringify(error.message));
}
const bytes = (mark) => Object.assign(Uint8Array.of(1, 2), { mark });
console.log(isDeepStrictEqual(bytes(1), bytes(1)), isDeepStrictEqual(bytes(1), bytes(2)));
assert.rejects(() => new Set()).catch((error) => console.log(error.message));
for (const thrown of [new RangeError('far'), 5]) {
  const isNear = () => 'yes';
  assert.rejects(Promise.reject(thrown), isNear).catch((error) => console.log(error.message));
}
