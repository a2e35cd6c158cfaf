// Strings that cannot stand between single quotes as they are.
const traits = require('native:traits');

/** @type {Record<string, string>} */
const SHORT_ESCAPES = { '\b': '\\b', '\t': '\\t', '\n': '\\n', '\f': '\\f', '\r': '\\r', '\\': '\\\\' };

/** @param {string} character a control character, a lone surrogate or a backslash */
function escapeOne(character) {
  if (SHORT_ESCAPES[character]) return SHORT_ESCAPES[character];
  const code = character.charCodeAt(0);
  const hex = code.toString(16).padStart(2, '0');
  if (code > 0xff) return traits.INSPECT_WHOLE_STRINGS ? character : `\\u${hex}`;
  if (traits.INSPECT_UNICODE_ESCAPES) return code < 0x20 ? `\\u00${hex}` : character;
  return `\\x${hex.toUpperCase()}`;
}

/**
 * @param {string} text
 * @param {string} mark the quote that will stand around it
 */
function escape(text, mark) {
  const escaped = text.replace(/[\p{Cc}\p{Cs}\\]/gu, escapeOne);
  return mark === "'" ? escaped.replace(/'/g, "\\'") : escaped;
}

/** @param {string} text */
function chooseMark(text) {
  if (traits.INSPECT_SINGLE_QUOTES || !text.includes("'")) return "'";
  if (!text.includes('"')) return '"';
  return text.includes('`') || text.includes('${') ? "'" : '`';
}

/** @param {string} text */
function quote(text) {
  const mark = chooseMark(text);
  return mark + escape(text, mark) + mark;
}

module.exports = { escape, quote };
