// Node's errors that have a code. Add a code that several modules throw to MESSAGES; a module may make one of its
// own with codedError.
const traits = require('native:traits');
const { defineHidden } = require('./define');

/** @typedef {Error & { code: string, [property: string]: any }} CodedError */

/** @type {(value: unknown, options?: object) => string} */
const inspect = (value, options) => require('./errors/wording').inspect(value, options);
const wording = () => require('./errors/wording');

const MESSAGES = {
  /** @type {(name: string, expected: string | string[], actual: unknown) => Wording} */
  ERR_INVALID_ARG_TYPE: (name, expected, actual) => [TypeError, wording().badType(name, expected, actual)],
  /** @type {(name: string, value: unknown, reason?: string) => Wording} */
  ERR_INVALID_ARG_VALUE: (name, value, reason = 'is invalid') => [TypeError, wording().badValue(name, value, reason)],
  /** @type {(value: unknown) => Wording} */
  ERR_INVALID_CALLBACK: (value) => [
    TypeError,
    `Callback must be a function${traits.ERROR_SHOWS_VALUE ? `. Received ${inspect(value)}` : ''}`,
  ],
  /** @type {() => Wording} */
  ERR_ILLEGAL_CONSTRUCTOR: () => [TypeError, 'Illegal constructor'],
  /** @type {(type: string) => Wording} */
  ERR_INVALID_THIS: (type) => [TypeError, `Value of "this" must be of type ${type}`],
  /** @type {(name: string, range: string, value: unknown) => Wording} */
  ERR_OUT_OF_RANGE: (name, range, value) => [RangeError, wording().badRange(name, range, value)],
  /** @type {(value: unknown) => Wording} */
  ERR_UNHANDLED_ERROR: (value) => [Error, `Unhandled error. (${wording().inspectOrString(value)})`],
  /** @type {(name: string) => Wording} */
  ERR_UNKNOWN_BUILTIN_MODULE: (name) => [Error, `No such built-in module: ${name}`],
};

/** @typedef {[ErrorConstructor, string]} Wording */

/** @type {Map<ErrorConstructor, ErrorConstructor>} */
const classes = new Map();

/**
 * The subclass of `Base` whose instances show their code.
 * @param {ErrorConstructor} Base
 */
function classFor(Base) {
  if (classes.has(Base)) return /** @type {ErrorConstructor} */ (classes.get(Base));
  class NodeError extends Base {
    /** @this {CodedError} */
    toString() {
      return `${this.name}${traits.ERROR_NAME_HAS_CODE ? '' : ` [${this.code}]`}: ${this.message}`;
    }
  }
  if (!traits.ERROR_CLASS_IS_NODE_ERROR) NodeError.prototype.constructor = Base;
  classes.set(Base, /** @type {any} */ (NodeError));
  return NodeError;
}

/**
 * @param {ErrorConstructor} Base
 * @param {string} code
 * @param {string} message
 */
function codedError(Base, code, message) {
  const error = /** @type {CodedError} */ (new (classFor(Base))(message));
  const title = `${Base.name} [${code}]`;
  if (typeof error.stack === 'string' && error.stack.startsWith(Base.name)) {
    error.stack = title + error.stack.slice(Base.name.length);
  }
  if (traits.ERROR_NAME_HAS_CODE) {
    defineHidden(error, 'name', title);
    defineHidden(error, 'code', code);
  } else {
    error.code = code;
  }
  return error;
}

/**
 * @template {keyof typeof MESSAGES} Code
 * @param {Code} code
 * @param {Parameters<typeof MESSAGES[Code]>} details
 */
function nodeError(code, ...details) {
  const [Base, message] = Reflect.apply(MESSAGES[code], undefined, details);
  return codedError(Base, code, message);
}

/**
 * What an operation rejects with when its signal aborts.
 * @param {{ reason?: unknown }} signal
 */
const abortError = (signal) => new (require('./errors/abort'))(signal.reason);

module.exports = { abortError, codedError, inspect, nodeError };
