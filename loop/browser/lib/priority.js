// The priorities of posted tasks.
const { about } = require('./idl');

/** The most urgent first. */
const PRIORITIES = ['user-blocking', 'user-visible', 'background'];
const DEFAULT_PRIORITY = 'user-visible';

/**
 * @param {string} api
 * @param {unknown} value
 * @param {string} [dictionary] the type of the options that hold it, unless it is an argument
 */
function toPriority(api, value, dictionary, member = 'priority') {
  const priority = `${value}`;
  if (PRIORITIES.includes(priority)) return priority;
  const reading = dictionary ? `Failed to read the '${member}' property from '${dictionary}': ` : '';
  const place = dictionary ? `'${member}' member of ${dictionary}` : 'argument 1';
  const chrome = `${reading}The provided value '${priority}' is not a valid enum value of type TaskPriority.`;
  const firefox = `'${priority}' (value of ${place}) is not a valid value for enumeration TaskPriority.`;
  throw new TypeError(about(api, chrome, firefox));
}

/** @param {unknown} value */
const checkPrevious = (value) =>
  toPriority('TaskPriorityChangeEvent', value, 'TaskPriorityChangeEventInit', 'previousPriority');

/**
 * A continuation ranks just above the tasks of its priority.
 * @type {(priority: string, isContinuation: boolean) => number}
 */
const levelOf = (priority, isContinuation) => 2 * PRIORITIES.indexOf(priority) + (isContinuation ? 0 : 1);

module.exports = { DEFAULT_PRIORITY, checkPrevious, levelOf, toPriority };
