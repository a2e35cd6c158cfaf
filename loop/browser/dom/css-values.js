// The values of inline styles, in the form in which browsers give them back. A reader returns undefined for a text that
// it does not know, which may or may not be valid CSS.

/** @typedef {(text: string) => string | undefined} Reader */

/** @type {(...readers: Reader[]) => Reader} */
const either =
  (...readers) =>
  (text) =>
    readers.map((read) => read(text)).find((value) => value !== undefined);

/** @type {(list: string) => Reader} */
function keyword(list) {
  const words = list.split(' ');
  return (text) => (words.includes(text) ? text : undefined);
}

/**
 * Browsers keep six digits. A bare 0 takes the unit `forZero`.
 * @type {(units: string, least: number, forZero?: string) => Reader}
 */
const quantity = (units, least, forZero) => (text) => {
  const [, digits, unit] = /^([+-]?(?:\d*\.)?\d+)([a-z%]*)$/.exec(text) ?? [];
  const size = Number(Number(digits).toPrecision(6));
  if (!(size >= least) || (size !== 0 && (Math.abs(size) >= 1e6 || Math.abs(size) < 1e-4))) return undefined;
  if (units.split(' ').includes(unit)) return `${size}${unit}`;
  return size === 0 && unit === '' && forZero ? `0${forZero}` : undefined;
};

const UNITS = 'px em rem vw vh pt ch';
const number = quantity('', -Infinity);
const positive = quantity('', 0);
const offset = quantity(`${UNITS} %`, -Infinity, 'px');
const size = quantity(`${UNITS} %`, 0, 'px');
const thickness = quantity(UNITS, 0, 'px');
const angle = quantity('deg rad turn', -Infinity, 'deg');
const time = quantity('s ms', 0);
const auto = keyword('auto');
const none = keyword('none');
const universal = keyword('inherit initial unset');

/** @type {Reader} */
const integer = (text) => (/^-?\d+$/.test(text) ? number(text) : undefined);

/** @type {Reader} */
function rgb(text) {
  const hex = /^#(?:(\w)(\w)(\w)|(\w\w)(\w\w)(\w\w))$/.exec(text)?.slice(1).filter(Boolean);
  const listed = /^rgb\( ?(\d+) ?, ?(\d+) ?, ?(\d+) ?\)$/.exec(text)?.slice(1);
  const parts = hex?.map((part) => Number(`0x${part.padEnd(2, part)}`)) ?? listed?.map(Number);
  return parts?.every((part) => part <= 255) ? `rgb(${parts.join(', ')})` : undefined;
}

const color = either(
  rgb,
  keyword(
    'transparent currentcolor aqua beige black blue brown coral crimson cyan darkblue darkgray darkgreen darkred ' +
      'fuchsia gold gray green grey hotpink indigo lightblue lightgray lightgreen lightgrey lightyellow lime magenta maroon ' +
      'navy olive orange pink purple rebeccapurple red salmon silver skyblue steelblue teal tomato violet white yellow',
  ),
);

/** @type {(parts: (string | undefined)[], joint: string) => string | undefined} */
const joined = (parts, joint) => (parts.includes(undefined) ? undefined : parts.join(joint));

/** @type {(...readers: Reader[]) => Reader} */
const sequence =
  (...readers) =>
  (text) => {
    const words = text.split(/ (?![^(]*\))/);
    if (words.length !== readers.length) return undefined;
    const values = readers.map((read, i) => read(words[i]));
    return joined(values, ' ');
  };

/**
 * Top, right, bottom and left, without those that repeat the side across.
 * @type {(read: Reader) => Reader}
 */
const sides = (read) => (text) => {
  const values = text.split(' ').map(read);
  if (values.length > 4 || values.includes(undefined)) return undefined;
  while (values.length > 1 && values[values.length - 1] === values[Math.max(values.length - 3, 0)]) values.pop();
  return values.join(' ');
};

/** @type {Record<string, [string, Reader, number]>} the spelling, the arguments, and how many at most */
const TRANSFORMS = {
  translate: ['translate', offset, 2],
  translatex: ['translateX', offset, 1],
  translatey: ['translateY', offset, 1],
  scale: ['scale', number, 2],
  scalex: ['scaleX', number, 1],
  scaley: ['scaleY', number, 1],
  rotate: ['rotate', angle, 1],
};

/** @type {Reader} */
function transformStep(text) {
  const [, name, inside] = /^(translate[xy]?|scale[xy]?|rotate)\((.*)\)$/.exec(text) ?? [];
  if (!name) return undefined;
  const [spelling, read, most] = TRANSFORMS[name];
  const values = inside.split(',').map((part) => read(part.trim()));
  // The browsers disagree on whether to keep a second argument that changes nothing.
  const isRedundant = name === 'scale' ? values[1] === values[0] : parseFloat(values[1] ?? '') === 0;
  return values.length > most || isRedundant || values.includes(undefined) ? undefined : `${spelling}(${values.join(', ')})`;
}

/** @type {Reader} */
const transform = (text) => joined(text.split(/(?<=\)) /).map(transformStep), ' ');

const animated = keyword('transform opacity color background background-color width height left top');
const easing = keyword('linear ease-in ease-out ease-in-out');

/** @type {Reader} */
const duration = (text) => (parseFloat(text) > 0 ? time(text) : undefined);

/** @type {Reader} */
const transition = (text) =>
  either(
    sequence(animated, duration),
    sequence(animated, duration, easing),
    duration,
    sequence(duration, easing),
  )(text.replace(/^all | ease$/g, ''));

const line = keyword('solid dashed dotted double');

/** @type {[string, Reader][]} */
const GROUPS = [
  ['color background background-color', color],
  ['width height min-width min-height', either(size, auto)],
  ['max-width max-height', either(size, none)],
  ['top right bottom left margin-top margin-right margin-bottom margin-left', either(offset, auto)],
  ['font-size padding-top padding-right padding-bottom padding-left', size],
  ['margin', sides(either(offset, auto))],
  ['padding border-radius', sides(size)],
  ['border', sequence(thickness, line, (text) => (text === 'currentcolor' ? undefined : color(text)))],
  ['opacity', number],
  ['z-index', either(integer, auto)],
  ['line-height', either(positive, size, keyword('normal'))],
  ['display', keyword('none block inline inline-block flex inline-flex grid contents table list-item')],
  ['visibility', keyword('visible hidden collapse')],
  ['position', keyword('static relative absolute fixed sticky')],
  ['overflow', keyword('visible hidden scroll auto')],
  ['cursor', keyword('auto default pointer wait move text not-allowed')],
  ['pointer-events', either(auto, none)],
  ['font-weight', keyword('normal bold bolder lighter 100 200 300 400 500 600 700 800 900')],
  ['font-style', keyword('normal italic')],
  ['text-align', keyword('left right center justify start end')],
  ['transform', either(none, transform)],
  ['transition', either(none, transition)],
];

/** @type {Map<string, Reader>} */
const READERS = new Map();
for (const [names, read] of GROUPS) for (const name of names.split(' ')) READERS.set(name, read);

const SHORTHANDS = ['background', 'margin', 'padding', 'border', 'border-radius', 'overflow', 'transition'];

/** @param {string} name */
const isKnown = (name) => READERS.has(name) || /^--[\w-]+$/.test(name);

/**
 * The value as a browser keeps it: null if that ignores it, and undefined if we cannot tell.
 * @type {(name: string, text: string) => string | null | undefined}
 */
function canonical(name, text) {
  const read = READERS.get(name);
  if (!read) return /^[\w #%.,-]+$/.test(text) ? text.trim() || undefined : undefined;
  const plain = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const value = read(plain) ?? universal(plain);
  if (value !== undefined) return value;
  const isSlip = /^(undefined|nan)(px|%)?$|!important$/.test(plain) || (read('1px') && /^-?[\d.]+$/.test(plain) && !read('1'));
  return isSlip ? null : undefined;
}

module.exports = { SHORTHANDS, isKnown, canonical };
