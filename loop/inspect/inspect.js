// util.inspect: its options and its public face.
const traits = require('native:traits');
const { Printer } = require('./printer');

/** @import { Options } from './types' */

/** @type {Partial<Options>} */
const defaults = {
  showHidden: false,
  depth: 2,
  colors: false,
  customInspect: true,
  showProxy: false,
  maxArrayLength: 100,
};
if (!traits.INSPECT_COMPACT) defaults.maxStringLength = traits.INSPECT_WHOLE_STRINGS ? Infinity : 10000;
defaults.breakLength = traits.INSPECT_COMPACT ? 60 : 80;
defaults.compact = traits.INSPECT_COMPACT ? true : 3;
defaults.sorted = false;
if (!traits.INSPECT_TERSE_BUILTINS) defaults.getters = false;
if (!traits.INSPECT_NO_SEPARATORS) defaults.numericSeparator = false;
Object.seal(defaults);

/** @param {string} text */
const stylizeNoColor = (text) => text;

/**
 * @param {unknown} value
 * @param {object | boolean} [given] the options, or showHidden
 * @param {any[]} positional depth and colors
 * @returns {string}
 */
function inspect(value, given, ...positional) {
  const options = /** @type {Options} */ ({ stylize: stylizeNoColor, ...defaults });
  if (positional[0] !== undefined) options.depth = positional[0];
  if (positional[1] !== undefined) options.colors = positional[1];
  if (typeof given === 'boolean') options.showHidden = given;
  else Object.assign(options, given);
  if (options.colors) options.stylize = require('./colors').stylizeWithColor;
  if (options.maxArrayLength === null) options.maxArrayLength = Infinity;
  if (options.maxStringLength === null) options.maxStringLength = Infinity;
  return new Printer(options, inspect).show(value);
}

inspect.custom = Symbol.for('nodejs.util.inspect.custom');

/** The console's C path knows only the original defaults. */
function exposeDefaults() {
  require('native:console').leaveFastPath();
  return defaults;
}

/** @param {'colors' | 'styles'} name */
const colorTable = (name) => ({
  enumerable: true,
  configurable: true,
  get: () => require('./colors').tables[name],
  set: (/** @type {any} */ table) => void (require('./colors').tables[name] = table),
});

Object.defineProperties(inspect, {
  defaultOptions: {
    get: exposeDefaults,
    set(options) {
      require('../node/lib/validators').validateObject(options, 'options');
      Object.assign(exposeDefaults(), options);
    },
  },
  colors: colorTable('colors'),
  styles: colorTable('styles'),
});

exports.inspect = inspect;
