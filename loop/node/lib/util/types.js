// util.types, which is also the module util/types.
const { isAnyArrayBuffer, isBoxedPrimitive, isOneOf, kindOf, tagOf } = require('./kinds');

const NAMED_KINDS =
  'ArrayBuffer BigInt64Array BigUint64Array DataView Date Float16Array Float32Array Float64Array Int16Array ' +
  'Int32Array Int8Array Map Promise RegExp Set SharedArrayBuffer Uint16Array Uint32Array Uint8Array ' +
  'Uint8ClampedArray WeakMap WeakSet';

/** @type {Record<string, (value: unknown) => boolean>} */
const types = {
  isAnyArrayBuffer,
  isArgumentsObject: isOneOf('Arguments'),
  isArrayBufferView: ArrayBuffer.isView,
  isAsyncFunction: isOneOf('AsyncFunction', 'AsyncGeneratorFunction'),
  isBoxedPrimitive,
  isGeneratorFunction: isOneOf('GeneratorFunction', 'AsyncGeneratorFunction'),
  isGeneratorObject: isOneOf('Generator', 'AsyncGenerator'),
  isMapIterator: isOneOf('Map Iterator'),
  isModuleNamespaceObject: (value) =>
    tagOf(value) === '[object Module]' && Object.getPrototypeOf(value) === null && !Object.isExtensible(value),
  isNativeError: isOneOf('Error'),
  isProxy: (value) => isOneOf('Proxy')(value) && value !== require('../../process/env').env,
  isSetIterator: isOneOf('Set Iterator'),
  isTypedArray: (value) => ArrayBuffer.isView(value) && kindOf(value) !== 'DataView',
};
for (const kind of NAMED_KINDS.split(' ')) types[`is${kind}`] = isOneOf(kind);
for (const kind of ['BigInt', 'Boolean', 'Number', 'String', 'Symbol']) types[`is${kind}Object`] = isOneOf(kind);
// A program has no way to make any of these.
for (const name of ['isCryptoKey', 'isExternal', 'isKeyObject', 'isWebAssemblyCompiledModule']) types[name] = isOneOf();

module.exports = types;
