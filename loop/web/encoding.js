// TextEncoder and TextDecoder.
const { decoders, isUtf8, unfinishedUtf8 } = require('native:bytes');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { inspect, pick, publish, toText, typeError, utf8Of } = require('./values');

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }

  encode(text = '') {
    return utf8Of(`${text}`);
  }

  /** @type {(text: string, target: Uint8Array) => { read: number, written: number }} */
  encodeInto(text, target) {
    if (typeof text !== 'string' || !(target instanceof Uint8Array)) {
      unsupported('TextEncoder.prototype.encodeInto with anything but a string and a Uint8Array');
    }
    const start = utf8Of(text.slice(0, target.length + 1)).subarray(0, target.length);
    const whole = start.subarray(0, start.length - unfinishedUtf8(start));
    target.set(whole);
    return { read: decoders.utf8(whole).length, written: whole.length };
  }
}

/**
 * How many bytes at the end are half a unit or half a pair.
 * @param {Uint8Array} bytes
 */
function unfinishedUtf16(bytes) {
  const odd = bytes.length % 2;
  return odd + ((bytes[bytes.length - odd - 1] & 0xfc) === 0xd8 ? 2 : 0);
}

const DECODINGS = [
  {
    name: 'utf-8',
    labels: /^(unicode-1-1-utf-8|utf-?8)$/,
    unfinished: unfinishedUtf8,
    read: decoders.utf8,
    isValid: isUtf8,
  },
  {
    name: 'utf-16le',
    labels: /^utf-16(le)?$/,
    unfinished: unfinishedUtf16,
    read: (/** @type {Uint8Array} */ bytes) => toText(decoders.utf16le(bytes)),
    isValid: (/** @type {Uint8Array} */ bytes) => toText(decoders.utf16le(bytes)) === decoders.utf16le(bytes),
  },
  {
    name: 'windows-1252',
    labels: /^(windows-1252|latin1|iso-8859-1|(us-)?ascii)$/,
    unfinished: () => 0,
    // Releases of one Node major disagree on these bytes.
    read: (/** @type {Uint8Array} */ bytes) =>
      bytes.some((byte) => byte >> 5 === 4)
        ? unsupported('TextDecoder of the bytes 0x80 to 0x9f in windows-1252')
        : decoders.latin1(bytes),
    isValid: () => true,
  },
];

/** @type {(held: Uint8Array, input: any) => Uint8Array} */
function joined(held, input) {
  const isView = ArrayBuffer.isView(input);
  if (!isView && !(input instanceof ArrayBuffer)) unsupported('TextDecoder.prototype.decode of anything but bytes');
  const fresh = isView ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength) : new Uint8Array(input);
  if (held.length === 0) return fresh;
  const bytes = new Uint8Array(held.length + fresh.length);
  bytes.set(held);
  bytes.set(fresh, held.length);
  return bytes;
}

/** @param {string} name */
const invalidData = (name) =>
  typeError(
    'ERR_ENCODING_INVALID_ENCODED_DATA',
    `The encoded data was not valid for encoding ${name}`,
    "Failed to execute 'decode' on 'TextDecoder': The encoded data was not valid.",
    'TextDecoder.decode: Decoding failed.',
  );

class TextDecoder {
  #decoding;
  #fatal;
  #ignoreBOM;
  #held = new Uint8Array(0);
  #hasBegun = false;

  /** @param {{ fatal?: boolean, ignoreBOM?: boolean } | null} options */
  constructor(label = 'utf-8', options = null) {
    const name = `${label}`.trim().toLowerCase();
    this.#decoding = DECODINGS.find(({ labels }) => labels.test(name)) ?? unsupported(`TextDecoder for ${name}`);
    this.#fatal = Boolean(options?.fatal);
    this.#ignoreBOM = Boolean(options?.ignoreBOM);
  }

  /** @type {(input?: unknown, options?: { stream?: boolean }) => string} */
  decode(input = new ArrayBuffer(0), options = undefined) {
    const { name, unfinished, read, isValid } = this.#decoding;
    const isStream = Boolean(options?.stream);
    const bytes = joined(this.#held, input);
    const isBareFlush = bytes.length === this.#held.length;
    const whole = bytes.subarray(0, bytes.length - unfinished(bytes));
    const isCut = !isStream && whole.length < bytes.length;
    const dropsMark = !this.#hasBegun && !this.#ignoreBOM;
    this.#held = bytes.slice(isStream ? whole.length : bytes.length);
    this.#hasBegun = isStream && (this.#hasBegun || whole.length > 0);
    if (this.#fatal && (isCut || !isValid(whole))) throw invalidData(name);
    if (isCut && isBareFlush && traits.BARE_FLUSH_FAILS) throw invalidData(name);
    const text = read(whole) + (isCut ? '\ufffd' : '');
    return dropsMark && text[0] === '\ufeff' ? text.slice(1) : text;
  }

  get encoding() {
    return this.#decoding.name;
  }

  get fatal() {
    return this.#fatal;
  }

  get ignoreBOM() {
    return this.#ignoreBOM;
  }
}

publish(TextEncoder, function (depth, options) {
  return depth < 0
    ? this
    : (traits.TEXT_ENCODER_SHOWS_CLASS ? 'TextEncoder ' : '') + inspect(pick(this, 'encoding'), options);
});
publish(TextDecoder, () => unsupported('printing a TextDecoder'));

module.exports = { TextDecoder, TextEncoder };
