// Node's encodings: their names, and text to bytes and back.
const { decoders, encoders } = require('native:bytes');
const traits = require('native:traits');

/** @type {Record<string, string | undefined>} */
const NAMES = Object.setPrototypeOf(
  {
    utf8: 'utf8',
    'utf-8': 'utf8',
    utf16le: 'utf16le',
    'utf-16le': 'utf16le',
    ucs2: 'utf16le',
    'ucs-2': 'utf16le',
    latin1: 'latin1',
    binary: 'latin1',
    ascii: 'ascii',
    base64: 'base64',
    base64url: traits.HAS_BASE64URL ? 'base64url' : undefined,
    hex: 'hex',
  },
  null,
);

/**
 * The usual name of an encoding, or undefined if there is no such encoding.
 * @param {any} encoding
 */
const nameOf = (encoding) => NAMES[encoding] ?? NAMES[`${encoding}`.toLowerCase()];

/**
 * The same, but it throws.
 * @param {unknown} encoding
 */
function needName(encoding) {
  const name = nameOf(encoding);
  if (name) return name;
  throw require('../errors').codedError(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${encoding}`);
}

/** @type {(text: string, name: string) => ArrayBuffer} */
const encode = (text, name) => encoders[name === 'base64url' ? 'base64' : name](text);

/** @type {(bytes: Uint8Array, name: string) => string} */
function decode(bytes, name) {
  if (name !== 'base64url') return decoders[name](bytes);
  return decoders.base64(bytes).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

/** The bytes of a view or of an ArrayBuffer, shared with it. @type {(value: any) => Uint8Array} */
const bytesOf = (value) =>
  ArrayBuffer.isView(value) ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : new Uint8Array(value);

module.exports = { bytesOf, decode, encode, nameOf, needName };
