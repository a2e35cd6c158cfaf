// about: a short program never sees a WeakRef cleared or a FinalizationRegistry called
// hosts: node
// order: fixed
if (typeof WeakRef === 'function') {
  const ref = new WeakRef({ name: 'kept' });
  global.registry = new FinalizationRegistry(() => console.log('collected'));
  global.registry.register({}, 'held');
  console.log(ref.deref().name);
  setImmediate(() => console.log(ref.deref().name));
}
