// The messages of failed comparisons. Each function gives undefined where it cannot be sure of the exact text.
const traits = require('native:traits');

const INSPECTION = {
  compact: false,
  customInspect: false,
  depth: 1000,
  maxArrayLength: Infinity,
  sorted: true,
  getters: true,
};

/** Up to these sizes, no version folds, cuts or rearranges what it shows. */
const MOST = { lines: 20, equalLinesInRow: 3, characters: 70 };

/** @type {(value: unknown) => boolean} */
const isObject = (value) => Object(value) === value;

/** @type {(value: unknown) => string[] | undefined} */
function linesOf(value) {
  if (value instanceof Error || typeof value === 'function') return undefined;
  const lines = require('../../../inspect/inspect').inspect(value, INSPECTION).split('\n');
  const isPlain = lines.length <= MOST.lines && lines.every((line) => line.length <= MOST.characters);
  return isPlain && (isObject(value) || lines.length === 1) ? lines : undefined;
}

/** @type {(actual: string, expected: string) => string[]} */
const changed = (actual, expected) =>
  traits.ASSERT_SPEAKS_OF_INPUTS ? [`- ${actual}`, `+ ${expected}`] : [`+ ${actual}`, `- ${expected}`];

/** @param {string[]} lines */
function withLegend(lines) {
  const legend = traits.ASSERT_SPEAKS_OF_INPUTS ? '+ expected - actual' : '+ actual - expected';
  return `\n${legend}\n\n${lines.join('\n')}${traits.ASSERT_HAS_MYERS_DIFF ? '\n' : ''}`;
}

/** @type {(values: unknown[], actual: string, expected: string) => string | undefined} */
function differenceOfPrimitives(values, actual, expected) {
  if (traits.ASSERT_SPEAKS_OF_INPUTS) return withLegend(changed(actual, expected));
  const strings = values.filter((value) => typeof value === 'string').length;
  const length = actual.length + expected.length;
  const counted = length - (traits.ASSERT_HAS_MYERS_DIFF ? 2 * strings : 0);
  const isShort = counted <= (traits.ASSERT_HAS_EARLY_WORDING ? 10 : 12);
  if (isShort && values.some((value) => value !== 0)) return `\n\n${actual} !== ${expected}\n`;
  if (length > MOST.characters) return undefined;
  const column = `${actual}\n`.split('').findIndex((unit, at) => unit !== expected[at]);
  if (column > 2 && strings < 2) return undefined;
  return withLegend([...changed(actual, expected), ...(column > 2 ? [`${' '.repeat(column + 2)}^`] : [])]);
}

/** @type {(actual: string[], expected: string[]) => string | undefined} Knows only lines that were replaced, one at a time. */
function differenceOfLines(actual, expected) {
  const marks = actual.map((line, at) => (line === expected[at] ? '=' : 'x')).join('');
  if (actual.length !== expected.length || /^x|x$|xx|^=*$/.test(marks)) return undefined;
  if (marks.includes('='.repeat(MOST.equalLinesInRow + 1))) return undefined;
  const [left, right] = [actual, expected].map((lines) => lines.map((line) => line.replace(/,$/, '')));
  if (left.some((line, at) => marks[at] === 'x' && (right.includes(line) || left.includes(right[at]))))
    return undefined;
  return withLegend(
    actual.map((line, at) => (marks[at] === 'x' ? changed(line, expected[at]).join('\n') : `  ${line}`)),
  );
}

/** @type {(operator: string, values: unknown[], message: string | undefined) => string | undefined} */
function describeUnequal(operator, values, message) {
  const [actual, expected] = values.map(linesOf);
  const isDeep = operator === 'deepStrictEqual';
  if (!actual || !expected || (values.some(isObject) && !(isDeep && values.every(isObject)))) return undefined;
  if (actual.join() === expected.join()) return undefined;
  const difference = isObject(values[0])
    ? differenceOfLines(actual, expected)
    : differenceOfPrimitives(values, actual[0], expected[0]);
  const relation = `strictly ${isDeep ? 'deep-' : ''}equal`;
  const heading = traits.ASSERT_SPEAKS_OF_INPUTS
    ? `Input A expected to ${relation} input B:`
    : `Expected values to be ${relation}:`;
  return difference && (message ?? heading) + difference;
}

/** @type {(operator: string, value: unknown) => string | undefined} */
function describeIdentical(operator, value) {
  const lines = linesOf(value);
  const isDeep = operator === 'notDeepStrictEqual';
  if (!lines || (isObject(value) && !isDeep)) return undefined;
  const relation = isDeep ? 'not to be strictly deep-equal' : 'to be strictly unequal';
  const heading = traits.ASSERT_SPEAKS_OF_INPUTS
    ? `Identical input passed to ${operator}:`
    : `Expected "actual" ${relation} to:`;
  if (lines.length > 1) return `${heading}\n\n${lines.join('\n')}\n`;
  return heading + (lines[0].length > 5 && !traits.ASSERT_HAS_EARLY_WORDING ? '\n\n' : ' ') + lines[0];
}

/** @type {(operator: unknown, values: unknown[]) => string | undefined} */
function describeLoose(operator, values) {
  const [actual, expected] = values.map((value) => linesOf(value)?.join('\n'));
  if (!actual || !expected) return undefined;
  if (operator !== 'deepEqual' && operator !== 'notDeepEqual') {
    return values.some(isObject) ? undefined : `${actual} ${operator} ${expected}`;
  }
  if (traits.ASSERT_HAS_EARLY_WORDING) return undefined;
  if (operator === 'deepEqual') {
    return `Expected values to be loosely deep-equal:\n\n${actual}\n\nshould loosely deep-equal\n\n${expected}`;
  }
  return actual === expected ? `Expected "actual" not to be loosely deep-equal to:\n\n${actual}` : undefined;
}

/** @type {(facts: { message?: unknown, actual?: unknown, expected?: unknown, operator?: string }) => string | undefined} */
function describe({ message, actual, expected, operator }) {
  const given = message === undefined || message === null ? undefined : String(message);
  const hasDifference = operator === 'strictEqual' || operator === 'deepStrictEqual';
  if (hasDifference && (given === undefined || traits.ASSERT_APPENDS_DIFF)) {
    return given === '' ? undefined : describeUnequal(operator, [actual, expected], given);
  }
  if (given !== undefined) return given;
  if (operator === 'notStrictEqual' || operator === 'notDeepStrictEqual') return describeIdentical(operator, actual);
  return describeLoose(operator, [actual, expected]);
}

/** The message of ok(), which quotes the call. Known for a call that has its line to itself in a CommonJS file. */
function describeFalsy() {
  const { programFiles, programFolder } = require('native:modules');
  const [, path, line] = /^ {4}at (?:.* \()?(\/.*):(\d+):\d+\)?$/m.exec(String(new Error().stack)) ?? [];
  const source = path && programFiles()[path.slice(programFolder.length)];
  if (!source || /^\s*(import|export)\s/m.test(source) || path.endsWith('.mjs')) return undefined;
  const call = /^\s*((?:assert(?:\.strict)?(?:\.ok)?|ok)\([ -:<-~]*\));?\s*$/.exec(
    source.split('\n')[Number(line) - 1],
  )?.[1];
  return call && `The expression evaluated to a falsy value:\n\n  ${call}\n`;
}

module.exports = { describe, describeFalsy };
