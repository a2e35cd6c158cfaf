// The assertions about what a function throws and what a promise rejects with.
const traits = require('native:traits');
const { isDeepStrictEqual } = require('../util/equal');
const { isRegExp, kindOf } = require('../util/kinds');
const { badType, badValue, validateFunction } = require('../validators');
const { AssertionError, raise } = require('./error');

/** @typedef {{ error: any } | undefined} Outcome */

/** @type {(value: unknown) => string} */
const inspect = (value) => require('../../../inspect/inspect').inspect(value);

/** @param {any} block */
function outcomeOf(block) {
  validateFunction(block, 'fn');
  try {
    block();
    return undefined;
  } catch (error) {
    return { error };
  }
}

/** @type {(value: any) => boolean} */
const isPromiseLike = (value) =>
  kindOf(value) === 'Promise' ||
  (typeof value === 'object' && typeof value?.then === 'function' && typeof value.catch === 'function');

/** @param {any} value */
function badReturn(value) {
  let got = traits.ASSERT_DESCRIBES_RETURN
    ? require('../errors/wording').describe(value)
    : `instance of ${value?.constructor.name}`;
  if (value === undefined || value === null) got = traits.ASSERT_DESCRIBES_RETURN ? `${value}` : `type ${typeof value}`;
  const message = `Expected instance of Promise to be returned from the "promiseFn" function but got ${got}.`;
  return require('../errors').codedError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
}

/** @type {(subject: any) => Promise<Outcome>} */
async function settlementOf(subject) {
  const isFunction = typeof subject === 'function';
  const promise = isFunction ? subject() : subject;
  if (!isPromiseLike(promise))
    throw isFunction ? badReturn(promise) : badType('promiseFn', ['Function', 'Promise'], subject);
  try {
    await promise;
    return undefined;
  } catch (error) {
    return { error };
  }
}

/** @type {(actual: any, expected: any) => boolean} */
function hasProperties(actual, expected) {
  if (typeof actual !== 'object' || actual === null) return false;
  const keys = [...Object.keys(expected), ...(expected instanceof Error ? ['name', 'message'] : [])];
  if (keys.length === 0) throw badValue('error', expected, 'may not be an empty object');
  return keys.every((key) => {
    const isMatched = isRegExp(expected[key]) && typeof actual[key] === 'string' && expected[key].test(actual[key]);
    return isMatched || (key in actual && isDeepStrictEqual(actual[key], expected[key]));
  });
}

/** @type {(expected: Function) => boolean} */
const isErrorClass = (expected) => Object.prototype.isPrototypeOf.call(Error, expected);

/**
 * True for a match. Otherwise false, or whatever a validation function has returned.
 * @type {(actual: any, expected: any) => unknown}
 */
function judge(actual, expected) {
  if (isRegExp(expected)) return expected.test(String(actual));
  if (typeof expected !== 'function') return hasProperties(actual, expected);
  if (expected.prototype !== undefined && actual instanceof expected) return true;
  return !isErrorClass(expected) && expected.call({}, actual);
}

/** @type {(actual: any, expected: any, verdict: unknown) => string | undefined} */
function describeMismatch(actual, expected, verdict) {
  if (typeof expected === 'function' && !isErrorClass(expected)) {
    const subject = `The ${expected.name ? `"${expected.name}" ` : ''}validation function`;
    const caught = actual instanceof Error ? `\n\nCaught error:\n\n${actual}` : '';
    return `${subject} is expected to return "true". Received ${inspect(verdict)}${caught}`;
  }
  if (isRegExp(expected))
    return `The input did not match the regular expression ${expected}. Input:\n\n${inspect(String(actual))}\n`;
  const name = actual instanceof Error && actual.constructor.name;
  if (!name || !isErrorClass(expected) || name === expected.name) return undefined;
  const detail = actual.message ? `\n\nError message:\n\n${actual.message}` : '';
  return `The error is expected to be an instance of "${expected.name}". Received "${name}"${detail}`;
}

/** @type {(operator: string) => string} */
const nounOf = (operator) => (/throw/i.test(operator) ? 'exception' : 'rejection');

/** @type {(operator: string, outcome: Outcome, expected?: any, message?: unknown) => void} */
function needError(operator, outcome, expected, message) {
  if (typeof expected === 'string') {
    if (message !== undefined || (outcome?.error?.message ?? outcome?.error) === expected) {
      require('native:run').unsupported(`assert.${operator} with a string for the error`);
    }
    [expected, message] = [undefined, expected];
  }
  if ((expected ?? null) !== null && Object(expected) !== expected) {
    throw badType('error', ['Object', 'Error', 'Function', 'RegExp'], expected);
  }
  if (!outcome) {
    const details = `${expected?.name ? ` (${expected.name})` : ''}${message ? `: ${message}` : '.'}`;
    throw new AssertionError({ expected, operator, message: `Missing expected ${nounOf(operator)}${details}` });
  }
  const actual = outcome.error;
  const verdict = !expected || judge(actual, expected);
  if (verdict === true) return;
  if (
    typeof expected === 'function'
      ? !traits.ASSERT_WRAPS_WRONG_CLASS
      : isRegExp(expected) && traits.ASSERT_HAS_EARLY_WORDING
  ) {
    throw actual;
  }
  raise({ actual, expected, operator }, message || undefined, () => describeMismatch(actual, expected, verdict));
}

/** @type {(operator: string, outcome: Outcome, expected?: any, message?: unknown) => void} */
function needNoError(operator, outcome, expected, message) {
  if (!outcome) return;
  if (typeof expected === 'string') [expected, message] = [undefined, expected];
  const actual = outcome.error;
  if (expected && typeof expected !== 'function' && !isRegExp(expected))
    throw badType('expected', ['Function', 'RegExp'], expected);
  if (expected && judge(actual, expected) !== true) throw actual;
  const text = `Got unwanted ${nounOf(operator)}${message ? `: ${message}` : '.'}\nActual message: "${actual?.message}"`;
  throw new AssertionError({ actual, expected, operator, message: text });
}

/** @type {Record<string, (subject: unknown, ...rest: unknown[]) => unknown>} */
module.exports = {
  throws: (block, ...rest) => needError('throws', outcomeOf(block), ...rest),
  doesNotThrow: (block, ...rest) => needNoError('doesNotThrow', outcomeOf(block), ...rest),
  rejects: async (subject, ...rest) => needError('rejects', await settlementOf(subject), ...rest),
  doesNotReject: async (subject, ...rest) => needNoError('doesNotReject', await settlementOf(subject), ...rest),
};
