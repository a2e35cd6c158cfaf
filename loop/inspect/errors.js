// Errors: the stack, under the name of the error's class, and the properties that it does not already show.
const traits = require('native:traits');
const { label } = require('./names');
const { keysOf } = require('./shapes');

/** @import { Printer } from './printer' */
/** @import { Shape, Subject } from './types' */

const FRAME = '\n    at';
const SHORTEST_SHARED_RUN = 4;

/** @param {Error} error */
function stackOf(error) {
  return error.stack ? String(error.stack) : Error.prototype.toString.call(error);
}

/**
 * Starts the stack with the class's name where that says more than the error's name.
 * @param {Subject} subject
 * @param {string} stack
 */
function withClassName(subject, stack) {
  const name = String(subject.value.name ?? 'Error');
  let heading = name;
  if (subject.name === null) heading = /^[A-Z][\w ()[\]-]+(?=:|\n {4}at)|^[\w-]*Error$/.exec(stack)?.[0] ?? '';
  else if (!name.endsWith('Error') || !stack.startsWith(name) || !':\n'.includes(stack.charAt(name.length)))
    return stack;
  const className = label(subject, heading || 'Error');
  const rest = stack.slice(heading.length);
  if (!className.includes(name)) return `${className} [${name}]${rest}`;
  return heading === '' ? `${className}: ${rest}` : className + rest;
}

/**
 * Folds the first long run of frames that the cause's stack has too.
 * @param {Printer} printer
 * @param {string[]} frames
 * @param {string[]} causeFrames
 */
function foldSharedFrames(printer, frames, causeFrames) {
  for (let start = 0; start < frames.length; start++) {
    const other = causeFrames.indexOf(frames[start]);
    let length = 0;
    while (other >= 0 && start + length < frames.length && frames[start + length] === causeFrames[other + length]) {
      length++;
    }
    if (length < SHORTEST_SHARED_RUN) continue;
    const note = `    ... ${length - 2} lines matching cause stack trace ...`;
    frames.splice(start + 1, length - 2, printer.options.stylize(note, 'undefined'));
    return;
  }
}

/**
 * @param {Printer} printer
 * @param {Error} error
 * @param {string} stack
 */
function showStack(printer, error, stack) {
  const message = traits.INSPECT_PLAIN_NAMES || typeof error.message !== 'string' ? '' : error.message;
  const messageStart = stack.indexOf(message);
  const firstFrame = stack.indexOf(FRAME, messageStart > 0 ? messageStart + message.length : 0);
  if (firstFrame < 0) return traits.INSPECT_TERSE_BUILTINS && printer.indent > 0 ? stack : `[${stack}]`;
  const cause = traits.INSPECT_HIDES_CAUSE ? undefined : Object.getOwnPropertyDescriptor(error, 'cause')?.value;
  if (!(cause instanceof Error)) return stack;
  const frames = stack.slice(firstFrame + 1).split('\n');
  foldSharedFrames(printer, frames, stackOf(cause).split('\n'));
  return `${stack.slice(0, firstFrame)}\n${frames.join('\n')}`;
}

/**
 * @param {Printer} printer
 * @param {any} error
 * @param {string} stack
 */
function errorKeys(printer, error, stack) {
  let keys = keysOf(printer, error);
  if (!printer.options.showHidden && !traits.INSPECT_REPEATS_ERROR_KEYS) {
    keys = keys.filter(
      (key) => !((key === 'name' || key === 'message' || key === 'stack') && stack.includes(error[key])),
    );
  }
  if (traits.INSPECT_HIDES_CAUSE) return keys;
  const isHidden = (/** @type {string} */ key) =>
    !keys.includes(key) &&
    (traits.INSPECT_INHERITED_CAUSE ? key in error : Object.getOwnPropertyDescriptor(error, key));
  if (isHidden('cause')) keys.push('cause');
  if (isHidden('errors') && Array.isArray(error.errors)) keys.push('errors');
  return keys;
}

/**
 * @param {Printer} printer
 * @param {Subject} subject
 * @returns {Shape}
 */
function errorShape(printer, subject) {
  const stack = stackOf(subject.value);
  const text = showStack(printer, subject.value, traits.INSPECT_TERSE_BUILTINS ? stack : withClassName(subject, stack));
  const base = text.split('\n').join(`\n${' '.repeat(printer.indent)}`);
  const keys = errorKeys(printer, subject.value, stack);
  if (keys[0] !== 'stack' || !printer.options.showHidden || !traits.INSPECT_STACK_AS_VALUE) return { base, keys };
  const holder = Object.defineProperty({}, 'stack', { value: subject.value.stack });
  return { base, keys: keys.slice(1), items: () => [printer.showProperty(holder, 'stack')] };
}

exports.errorShape = errorShape;
