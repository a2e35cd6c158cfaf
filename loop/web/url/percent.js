// Percent-encoding, and the application/x-www-form-urlencoded format.
const { decoders } = require('native:bytes');
const { utf8Of } = require('../values');

/** @param {string} text */
const escapeAll = (text) => decoders.hex(utf8Of(text)).toUpperCase().replace(/../g, '%$&');

/**
 * Escapes controls, all beyond ASCII, and what the global pattern `more` matches.
 * @type {(text: string, more?: RegExp) => string}
 */
function encode(text, more) {
  return (more ? text.replace(more, escapeAll) : text).replace(/[^ -~]+/g, escapeAll);
}

/**
 * Leaves a broken escape as it is.
 * @param {string} text
 */
const decode = (text) =>
  text.replace(/(%[\da-f]{2})+/gi, (run) =>
    decoders.utf8(Uint8Array.from(run.slice(1).split('%'), (digits) => parseInt(digits, 16))),
  );

/** @type {(query: string) => string[][]} */
function parseForm(query) {
  const fields = query.replace(/\+/g, ' ').split('&').filter(Boolean);
  return fields.map((field) => /** @type {string[]} */ (/^([^=]*)=?(.*)/s.exec(field)).slice(1).map(decode));
}

/** @param {string} text */
const encodeField = (text) => text.replace(/[^\w*. -]+/g, escapeAll).replace(/ /g, '+');

/** @param {string[][]} pairs */
const formatForm = (pairs) => pairs.map((pair) => pair.map(encodeField).join('=')).join('&');

module.exports = { decode, encode, formatForm, parseForm };
