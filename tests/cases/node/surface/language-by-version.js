// about: the language's built-ins exist from the version that brought them
// hosts: node browser
// order: fixed
const root = new Function('return this')();
const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
const owners = { root, Object, Array, Symbol, Promise, Math, RegExp, Error, Map, iterator, array: [], string: new String(''), set: new Set(), bytes: new Uint8Array(0) };
const members = {
  root: 'globalThis WeakRef FinalizationRegistry Iterator Float16Array Intl WebAssembly SharedArrayBuffer DisposableStack Temporal',
  Object: 'fromEntries hasOwn groupBy',
  Array: 'fromAsync',
  Symbol: 'matchAll dispose asyncDispose',
  Promise: 'allSettled any withResolvers try',
  Math: 'f16round sumPrecise',
  RegExp: 'escape $1',
  Error: 'isError captureStackTrace',
  Map: 'groupBy',
  iterator: 'map take toArray',
  array: 'flat at findLast toSorted with',
  string: 'matchAll replaceAll at isWellFormed',
  set: 'union isSubsetOf',
  bytes: 'at findLast toSorted toBase64',
};
for (const owner of Object.keys(members)) console.log(owner + ':', members[owner].split(' ').filter((name) => name in owners[owner]).join(' '));
