// process.hrtime and process.uptime
const { now } = require('native:run');

const SECOND = 1e9;
const nanoseconds = () => Math.round(now() * 1e6);

/** @param {[number, number]} [since] */
function hrtime(since) {
  if (since !== undefined && !(Array.isArray(since) && since.length === 2)) {
    const { badRange, badType } = require('../lib/validators');
    if (!Array.isArray(since)) throw badType('time', 'Array', since);
    if (require('native:traits').PROCESS_CHECKS_IN_NATIVE_CODE) {
      const message = `The array "time" (length ${/** @type {unknown[]} */ (since).length}) must be of length 2.`;
      throw require('../lib/errors').codedError(TypeError, 'ERR_INVALID_ARRAY_LENGTH', message);
    }
    throw badRange('time', '2', /** @type {unknown[]} */ (since).length);
  }
  const time = nanoseconds();
  const seconds = Math.floor(time / SECOND) - (since ? since[0] : 0);
  const rest = (time % SECOND) - (since ? since[1] : 0);
  return rest < 0 ? [seconds - 1, rest + SECOND] : [seconds, rest];
}

hrtime.bigint = () => BigInt(nanoseconds());

exports.hrtime = hrtime;
exports.uptime = function uptime() {
  return now() / 1000;
};
