// AssertionError. Where the exact message is not known, reading it ends the run.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { defineHidden } = require('../define');
const { validateObject } = require('../validators');

const CODE = 'ERR_ASSERTION';
const TITLE = `AssertionError [${CODE}]`;

/** Stands for a message that the model cannot give. */
const UNKNOWN = Symbol('unknown');

/** @type {(error: Error, operator: unknown) => void} */
function refuseMessage(error, operator) {
  for (const key of ['message', 'stack']) {
    Object.defineProperty(error, key, {
      get: () => unsupported(`the message of this AssertionError from ${operator}`),
      set(value) {
        defineHidden(error, key, value);
      },
      configurable: true,
    });
  }
}

class AssertionError extends Error {
  /** @param {{ message?: unknown, actual?: unknown, expected?: unknown, operator?: string }} options */
  constructor(options) {
    validateObject(options, 'options');
    const { message, actual, expected, operator } = options;
    const text = message === UNKNOWN ? undefined : require('./wording').describe(options);
    super(text ?? '');
    if (text === undefined) refuseMessage(this, operator);
    else this.stack = String(this.stack).replace(/^\w+/, TITLE);
    this.generatedMessage = !message;
    if (traits.ERROR_NAME_HAS_CODE) this.name = TITLE;
    else defineHidden(this, 'name', 'AssertionError');
    Object.assign(this, { code: CODE, actual, expected, operator }, traits.ASSERT_HAS_MYERS_DIFF && { diff: 'simple' });
  }

  toString() {
    return `${this.name}${traits.ERROR_NAME_HAS_CODE ? '' : ` [${CODE}]`}: ${this.message}`;
  }

  /** @type {(depth: number, options: object) => string} */
  [Symbol.for('nodejs.util.inspect.custom')](depth, options) {
    const { actual, expected } = /** @type {any} */ (this);
    if (
      [actual, expected].some(
        (value) => typeof value === 'string' && (value.length > 512 || value.split('\n').length > 10),
      )
    ) {
      unsupported('printing an AssertionError of long strings');
    }
    return require('../../../inspect/inspect').inspect(this, { ...options, customInspect: false, depth: 0 });
  }
}

/**
 * Throws the program's message if that is an error, and otherwise an AssertionError.
 * @param {{ actual?: unknown, expected?: unknown, operator: string }} facts
 * @param {unknown} message
 * @param {() => string | undefined} [explain] The message, if the program gave none and it is no comparison's.
 * @returns {never}
 */
function raise(facts, message, explain) {
  if (message instanceof Error) throw message;
  if (traits.ASSERT_FORMATS_MESSAGE && message && (typeof message !== 'string' || message.includes('%'))) {
    unsupported('an assertion whose message is a format or no string');
  }
  if (!explain || (message ?? null) !== null) throw new AssertionError({ ...facts, message });
  throw Object.assign(new AssertionError({ ...facts, message: explain() ?? UNKNOWN }), { generatedMessage: true });
}

module.exports = { AssertionError, raise };
