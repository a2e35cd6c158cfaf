// Objects that print themselves.
const traits = require('native:traits');

/** @import { Printer } from './printer' */

let hasWarned = false;

function warnOfInspectMethod() {
  if (hasWarned) return;
  hasWarned = true;
  const message = 'Custom inspection function on Objects via .inspect() is deprecated';
  require('../console/warn').warn(message, 'DeprecationWarning', 'DEP0079');
}

/**
 * @param {Printer} printer
 * @param {Function} inspector
 * @param {any} object
 * @param {object} receiver
 * @returns {string | undefined} undefined if the object is to be printed as usual
 */
function callInspector(printer, inspector, object, receiver) {
  if (object.constructor?.prototype === object) return undefined;
  if (traits.INSPECT_METHOD && inspector === object.inspect && !object[Symbol.for('nodejs.util.inspect.custom')]) {
    warnOfInspectMethod();
  }
  const { options } = printer;
  const depth = options.depth === null ? null : options.depth - printer.level;
  const helpers = traits.INSPECT_HIDES_CAUSE ? [] : [printer.inspect];
  const result = Reflect.apply(inspector, receiver, [depth, { ...options }, ...helpers]);
  if (result === receiver) return undefined;
  if (typeof result !== 'string') return printer.show(result);
  return traits.INSPECT_RAW_CUSTOM ? result : result.split('\n').join(`\n${' '.repeat(printer.indent)}`);
}

exports.callInspector = callInspector;
