// A page's marks and measures. The entries that the browser makes by itself are not modelled.
const { now: readClock, unsupported } = require('native:run');
const traits = require('native:traits');
const { PerformanceEntry, PerformanceMark, PerformanceMeasure, createTimeline } = require('../../web/timeline');
const { publish } = require('../../web/values');
const { structuredClone } = require('./cloning');
const { about, domException, toDictionary } = require('./idl');

/** The moments of loading, which count as marks. */
const LOADING_MARK = /^((navigation|unloadEvent|redirect|fetch|domainLookup|connect|secureConnection|request|response|domContentLoadedEvent|loadEvent)(Start|End)|dom(Loading|Interactive|Complete))$/;
const BROWSERS_ENTRY = /^(https?:|first-|visible$|self$)/;

/** @type {(name: string) => never} */
function lacksMark(name) {
  if (LOADING_MARK.test(name)) unsupported(`The mark ${name}`);
  const message = about('Performance.measure', `The mark '${name}' does not exist.`, `Given mark name, ${name}, is unknown`);
  throw domException(message, 'SyntaxError');
}

const now = () => (Math.floor((readClock() * 1000) / traits.CLOCK_STEP_US) * traits.CLOCK_STEP_US) / 1000;
const timeline = createTimeline({ now, lacksMark, recorded: (entry) => entry });

/** @type {(api: string, times: unknown[]) => void} */
function checkTimes(api, times) {
  if (times.some((time) => typeof time === 'number' && !(time >= 0 && time < Infinity))) {
    throw new TypeError(about(api, 'A time must be finite and not negative.'));
  }
}

/** @type {(name: unknown, options: unknown) => unknown} */
function mark(name, options) {
  if (LOADING_MARK.test(`${name}`)) unsupported(`The mark ${name}`);
  const { detail = null, startTime: given } = toDictionary('Performance.mark', options);
  const startTime = given === undefined ? undefined : +given;
  checkTimes('Performance.mark', [startTime]);
  return timeline.mark(name, { startTime, detail: structuredClone(detail) });
}

/** @type {(name: unknown, from: any, to: unknown) => unknown} */
function measure(name, from, to) {
  const endMark = to === undefined ? undefined : `${to}`;
  if (from != null && Object(from) !== from) return timeline.measure(name, `${from}`, endMark);
  const { detail, duration, end, start } = from ?? {};
  const [all, ends] = [[detail, duration, end, start], [start, end]].map((list) => list.filter((item) => item !== undefined).length);
  if (all && (endMark !== undefined || !ends || (ends === 2 && duration !== undefined))) {
    throw new TypeError(about('Performance.measure', 'The options must have a start or an end, and may not say too much.'));
  }
  checkTimes('Performance.measure', [start, end]);
  const options = { start, end, duration: duration === undefined ? undefined : +duration, detail: structuredClone(detail) };
  return timeline.measure(name, options, endMark);
}

/** @param {unknown} given */
function ownType(given) {
  const type = `${given}`;
  return type === 'mark' || type === 'measure' ? type : unsupported(`Performance entries of type '${type}'`);
}

/** @type {(name: unknown, type: unknown) => unknown} */
function getEntriesByName(name, type) {
  if (type === undefined && BROWSERS_ENTRY.test(`${name}`)) unsupported(`The performance entry ${name}`);
  return timeline.getEntriesByName(`${name}`, type === undefined ? type : ownType(type));
}

for (const Class of [PerformanceEntry, PerformanceMark, PerformanceMeasure]) publish(Class);

module.exports = {
  ...timeline,
  getEntriesByName,
  getEntriesByType: (/** @type {unknown} */ type) => timeline.getEntriesByType(ownType(type)),
  mark,
  measure,
};
