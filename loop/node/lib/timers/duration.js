// The idle timeout of a socket or of an enrolled object.
const { process } = require('native:process');
const { badRange, validateNumber } = require('../validators');

const LONGEST_DELAY = 2 ** 31 - 1;

/**
 * Throws for a bad duration, and cuts one that is too long, with a warning.
 * @param {number} duration
 */
function checkedDuration(duration) {
  validateNumber(duration, 'msecs');
  if (duration < 0 || !Number.isFinite(duration)) throw badRange('msecs', 'a non-negative finite number', duration);
  if (duration <= LONGEST_DELAY) return duration;
  process.emitWarning(
    `${duration} does not fit into a 32-bit signed integer.\nTimer duration was truncated to ${LONGEST_DELAY}.`,
    'TimeoutOverflowWarning',
  );
  return LONGEST_DELAY;
}

module.exports = { LONGEST_DELAY, checkedDuration };
