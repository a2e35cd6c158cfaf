// inspect.colors and inspect.styles.
const traits = require('native:traits');

const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const BASIC = ['bold', 'italic', 'underline', 'inverse', 'grey', ...HUES];
const ALIASES = {
  gray: ['grey', 'blackBright'],
  bgGray: ['bgGrey', 'bgBlackBright'],
  dim: ['faint'],
  strikethrough: ['crossedout', 'strikeThrough', 'crossedOut'],
  hidden: ['conceal'],
  inverse: ['swapColors', 'swapcolors'],
  doubleunderline: ['doubleUnderline'],
};

/** @type {Record<string, number[]>} The codes that turn each on and off. */
const colors = Object.assign(Object.create(null), {
  reset: [0, 0],
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  underline: [4, 24],
  blink: [5, 25],
  inverse: [7, 27],
  hidden: [8, 28],
  strikethrough: [9, 29],
  doubleunderline: [21, 24],
});

/**
 * @param {string[]} names
 * @param {number} first the code of the first, in the foreground
 */
function addHues(names, first) {
  names.forEach((name, i) => (colors[name] = [first + i, 39]));
  names.forEach((name, i) => (colors[`bg${name[0].toUpperCase()}${name.slice(1)}`] = [first + 10 + i, 49]));
}

addHues(HUES, 30);
Object.assign(colors, { framed: [51, 54], overlined: [53, 55] });
addHues(['gray', ...HUES.slice(1).map((hue) => `${hue}Bright`)], 90);
for (const [name, aliases] of Object.entries(ALIASES)) {
  const alias = {
    configurable: true,
    get: () => colors[name],
    set: (/** @type {number[]} */ codes) => (colors[name] = codes),
  };
  for (const aliasName of aliases) Object.defineProperty(colors, aliasName, alias);
}

const tables = {
  /** @type {Record<string, number[]>} */
  colors: traits.INSPECT_FEW_COLORS
    ? Object.assign(Object.create(null), ...BASIC.map((name) => ({ [name]: colors[name] })))
    : colors,
  /** @type {Record<string, string>} */
  styles: Object.assign(Object.create(null), {
    special: 'cyan',
    number: 'yellow',
    bigint: 'yellow',
    boolean: 'yellow',
    undefined: 'grey',
    null: 'bold',
    string: 'green',
    symbol: 'green',
    date: 'magenta',
    regexp: 'red',
    ...(traits.INSPECT_FEW_COLORS ? {} : { module: 'underline' }),
  }),
};

/**
 * @param {string} text
 * @param {string} style
 */
function stylizeWithColor(text, style) {
  if (style === 'regexp' && !traits.INSPECT_ONE_REGEXP_COLOR) {
    require('native:run').unsupported('util.inspect of a regular expression in colours');
  }
  const codes = tables.colors[tables.styles[style]];
  return codes ? `\x1b[${codes[0]}m${text}\x1b[${codes[1]}m` : text;
}

module.exports = { stylizeWithColor, tables };
