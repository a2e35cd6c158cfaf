// process.hrtime and process.uptime
const { now } = require('native:run');

const SECOND = 1e9;
const nanoseconds = () => Math.round(now() * 1e6);

/** @param {[number, number]} [since] */
function hrtime(since) {
  if (since !== undefined && !(Array.isArray(since) && since.length === 2)) {
    const { badRange, badType } = require('../lib/validators');
    if (!Array.isArray(since)) throw badType('time', 'Array', since);
    throw badRange('time', '2', /** @type {unknown[]} */ (since).length);
  }
  const time = nanoseconds() - (since ? since[0] * SECOND + since[1] : 0);
  const seconds = Math.floor(time / SECOND);
  return [seconds, time - seconds * SECOND];
}

hrtime.bigint = () => BigInt(nanoseconds());

exports.hrtime = hrtime;
exports.uptime = () => now() / 1000;
