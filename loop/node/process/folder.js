// process.chdir and process.umask, which act on the simulated disk.
const traits = require('native:traits');
const { activity } = require('native:process');
const { unsupported } = require('native:run');
const { badValue, validateInteger, validateString } = require('../lib/validators');
const { location } = require('./facts');

/**
 * A job on the thread pool would race with the change.
 * @param {string} name
 */
function refuseDuringJobs(name) {
  if (activity().jobs > 0) unsupported(`process.${name} while the thread pool is at work`);
}

/** @param {string} directory */
exports.chdir = function chdir(directory) {
  const { find, placeOf } = require('../lib/fs/arguments');
  const isOld = traits.PROCESS_CHECKS_IN_NATIVE_CODE;
  if (isOld && typeof directory !== 'string') throw new TypeError('Bad argument.');
  validateString(directory, 'directory');
  const place = placeOf(directory.split('\0', 1)[0]);
  const names = isOld ? [place.name] : [location.folder, place.name];
  if (!find(place, 'chdir', names).names) throw require('../lib/fs/failures').systemError('ENOTDIR', 'chdir', ...names);
  refuseDuringJobs('chdir');
  require('../lib/fs/volume').moveTo((location.folder = place.path));
};

/** @param {any} given */
function readMask(given) {
  const mask = typeof given === 'string' && /^[0-7]+$/.test(given) ? parseInt(given, 8) : given;
  if (typeof mask === 'number' && mask >>> 0 === mask) return mask;
  if (!traits.MASK_IS_CHECKED_AS_INTEGER) unsupported('process.umask with a bad mask');
  if (typeof mask === 'string') throw badValue('mask', mask, 'must be a 32-bit unsigned integer or an octal string');
  return validateInteger(mask, 'mask', 0, 2 ** 32 - 1);
}

/** @param {unknown} [mask] */
exports.umask = function umask(mask) {
  const { creation } = require('../lib/fs/disk');
  const old = creation.mask;
  if (mask === undefined) return old;
  const bits = Number(readMask(mask)) & 0o777;
  refuseDuringJobs('umask');
  creation.mask = bits;
  return old;
};
