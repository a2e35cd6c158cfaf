// The assert module.
const { unsupported } = require('native:run');
const traits = require('native:traits');
const { AssertionError, raise } = require('./assert/error');
const { isDeepEqual, isDeepStrictEqual, isLooselyEqual } = require('./util/equal');

/** @type {(value: unknown) => string} */
const inspect = (value) => require('../../inspect/inspect').inspect(value);

/** @param {unknown[]} args */
function needTruthy(args) {
  const [actual, message] = args;
  if (actual) return;
  raise({ actual, expected: true, operator: '==' }, message, () =>
    args.length === 0 ? 'No value argument passed to `assert.ok()`' : require('./assert/wording').describeFalsy(),
  );
}

/** @type {(operator: string, compare: (a: unknown, b: unknown) => boolean, wanted: boolean) => Function} */
function comparison(operator, compare, wanted) {
  return (/** @type {unknown[]} */ ...args) => {
    if (args.length < 2 && !traits.ASSERT_HAS_EARLY_WORDING) {
      throw require('./errors').codedError(
        TypeError,
        'ERR_MISSING_ARGS',
        'The "actual" and "expected" arguments must be specified',
      );
    }
    const [actual, expected, message] = args;
    if (compare(actual, expected) !== wanted) raise({ actual, expected, operator }, message);
  };
}

/** @type {(operator: string, wanted: boolean, verdict: string) => Function} */
function search(operator, wanted, verdict) {
  return (/** @type {unknown} */ actual, /** @type {RegExp} */ expected, /** @type {unknown} */ message) => {
    if (!require('./util/kinds').isRegExp(expected))
      throw require('./validators').badType('regexp', 'RegExp', expected);
    if (typeof actual === 'string' && expected.test(actual) === wanted) return;
    raise({ actual, expected, operator }, message || undefined, () =>
      typeof actual === 'string'
        ? `The input ${verdict} the regular expression ${expected}. Input:\n\n${inspect(actual)}\n`
        : `The "string" argument must be of type string. Received type ${typeof actual} (${inspect(actual)})`,
    );
  };
}

/** @param {unknown[]} args */
function fail(...args) {
  if (args.length > 1) unsupported('assert.fail with several arguments');
  raise({ operator: 'fail' }, args[0], () => (args.length === 0 ? 'Failed' : undefined));
}

/** @param {any} actual */
function ifError(actual) {
  if (actual === undefined || actual === null) return;
  const hasMessage = typeof actual === 'object' && typeof actual.message === 'string';
  const shown = hasMessage ? actual.message || (actual.constructor ? actual.constructor.name : '') : inspect(actual);
  const message = `ifError got unwanted exception: ${shown}`;
  throw new AssertionError({ actual, expected: null, operator: 'ifError', message });
}

/** @param {unknown[]} args */
function ok(...args) {
  needTruthy(args);
}

/** @param {unknown[]} args */
function strict(...args) {
  needTruthy(args);
}

const members = {
  fail,
  AssertionError,
  ok,
  equal: comparison('==', isLooselyEqual, true),
  notEqual: comparison('!=', isLooselyEqual, false),
  deepEqual: comparison('deepEqual', isDeepEqual, true),
  notDeepEqual: comparison('notDeepEqual', isDeepEqual, false),
  deepStrictEqual: comparison('deepStrictEqual', isDeepStrictEqual, true),
  notDeepStrictEqual: comparison('notDeepStrictEqual', isDeepStrictEqual, false),
  strictEqual: comparison('strictEqual', Object.is, true),
  notStrictEqual: comparison('notStrictEqual', Object.is, false),
  ...require('./assert/throws'),
  ifError,
  match: search('match', true, 'did not match'),
  doesNotMatch: search('doesNotMatch', false, 'was expected to not match'),
  strict,
};

Object.assign(strict, members, {
  equal: members.strictEqual,
  notEqual: members.notStrictEqual,
  deepEqual: members.deepStrictEqual,
  notDeepEqual: members.notDeepStrictEqual,
});

module.exports = Object.assign(ok, members);
