// The width of text beyond ASCII. It stands alone because its character classes are large.

const INVISIBLE = /(?!\xad)[\p{Cc}\p{Cf}\p{Me}\p{Mn}]/u;
const EAST_ASIAN_WIDE =
  /[\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3041-\u3247\u3250-\u4dbf\u4e00-\ua4c6\ua960-\ua97c\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6b\uff01-\uff60\uffe0-\uffe6\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f265}\u{20000}-\u{3fffd}]/u;
const EMOJI = /\p{Emoji_Presentation}/u;

/** @param {string} text */
function unicodeWidth(text) {
  let width = 0;
  for (const character of text.normalize('NFC')) {
    if (!INVISIBLE.test(character)) width += EAST_ASIAN_WIDE.test(character) || EMOJI.test(character) ? 2 : 1;
  }
  return width;
}

exports.unicodeWidth = unicodeWidth;
