// atob and btoa.
const { decoders, encoders } = require('native:bytes');
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { textArguments, worded } = require('./values');

const BAD_CHARACTER = 'Invalid character';
const BAD_ENCODING = 'The string to be decoded is not correctly encoded.';

/** @type {(api: string, node: string, chrome: string) => object} */
function invalid(api, node, chrome) {
  const Exception = traits.WEB_WORDING
    ? Reflect.get(globalThis, 'DOMException')
    : require('../node/lib/web/dom-exception').DOMException;
  const message = worded(
    node,
    `Failed to execute '${api}' on 'Window': ${chrome}`,
    'String contains an invalid character',
  );
  return new Exception(message, 'InvalidCharacterError');
}

/** @param {unknown[]} args */
function btoa(...args) {
  const [text] = textArguments(args, 1, 'btoa');
  if (!/[\u0100-\uffff]/.test(text)) return decoders.base64(new Uint8Array(encoders.latin1(text)));
  throw invalid('btoa', BAD_CHARACTER, 'The string to be encoded contains characters outside of the Latin1 range.');
}

/** @param {unknown[]} args */
function atob(...args) {
  const text = textArguments(args, 1, 'atob')[0].replace(/[\t\n\f\r ]/g, '');
  const digits = text.length % 4 === 0 ? text.replace(/==?$/, '') : text;
  if (/[^A-Za-z\d+/=]/.test(digits)) throw invalid('atob', BAD_CHARACTER, BAD_ENCODING);
  if (!digits.includes('=') && digits.length % 4 !== 1) return decoders.latin1(new Uint8Array(encoders.base64(digits)));
  if (traits.ATOB_IS_LAX) unsupported('atob of text with a bad length or padding');
  throw invalid('atob', digits.includes('=') ? BAD_CHARACTER : BAD_ENCODING, BAD_ENCODING);
}

module.exports = { atob, btoa };
