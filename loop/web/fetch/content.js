// Bodies as bytes, and bytes as text.
const { decoders, encoders } = require('native:bytes');
const { unsupported } = require('native:run');

/** @type {(body: any) => [Uint8Array, string?]} the bytes, and the type that goes with them */
function encode(body) {
  if (body instanceof ArrayBuffer) return [new Uint8Array(body.slice(0))];
  if (ArrayBuffer.isView(body)) return [new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice()];
  if (body[Symbol.asyncIterator]) unsupported('a stream as the body of a request or response');
  const isForm = body[Symbol.toStringTag] === 'URLSearchParams';
  const type = `${isForm ? 'application/x-www-form-urlencoded' : 'text/plain'};charset=UTF-8`;
  return [new Uint8Array(encoders.utf8(`${body}`)), type];
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  const text = decoders.utf8(bytes);
  return text[0] === '\ufeff' ? text.slice(1) : text;
}

module.exports = { decode, encode };
