// The operations on file descriptors.
const traits = require('native:traits');
const { Buffer } = require('../buffer');
const { bytesOf } = require('../buffer/encodings');
const { badRange, badType, badValue, validateInteger } = require('../validators');
const { placeOf } = require('./arguments');
const disk = require('./disk');
const { systemError } = require('./failures');

/** @typedef {import('./table').Operation} Operation */
/** @typedef {import('./jobs').Plan} Plan */

const VIEWS = ['Buffer', 'TypedArray', 'DataView'];
const USUAL_READ = 16384;

/** @type {(fd: any, call: () => unknown, more?: Partial<Plan>) => Plan} */
function onDescriptor(fd, call, more) {
  validateInteger(fd, 'fd', 0, 2 ** 31 - 1);
  return { paths: disk.pathsOf(fd), writes: true, call, ...more };
}

/** @type {(position: unknown) => number | undefined} */
const positionOf = (position) =>
  (typeof position === 'bigint' || Number.isInteger(position)) && Number(position) >= 0 ? Number(position) : undefined;

/**
 * The part of a buffer and the place in the file, from three arguments or from one object.
 * @type {(buffer: ArrayBufferView, args: any[], namesBothEnds?: unknown) => [Uint8Array, number | undefined]}
 */
function rangeOf(buffer, args, namesBothEnds) {
  const isNamed = typeof args[0] === 'object' && args[0] !== null;
  const [offset, length, position] = isNamed ? [args[0].offset, args[0].length, args[0].position] : args;
  const start = offset ?? 0;
  validateInteger(start, 'offset', 0);
  if (start > buffer.byteLength) throw badRange('offset', `<= ${buffer.byteLength}`, start);
  const room = buffer.byteLength - start;
  const size = typeof length === 'number' ? length : room;
  if (size < 0 || size > room) {
    const bound = size < 0 ? '>= 0' : `<= ${room}`;
    throw badRange('length', namesBothEnds ? `>= 0 && <= ${room}` : bound, size);
  }
  return [bytesOf(buffer).subarray(start, start + size), positionOf(position)];
}

/** @type {Operation} */
function open(form, path, flag, mode) {
  const place = placeOf(path);
  const flags = disk.flagsOf(flag ?? 'r');
  const bits = disk.modeOf(mode, 0o666, 0o600);
  return { paths: [place.path], writes: flags !== 0, call: () => disk.addDescriptor(disk.openFile(place, flags, bits)) };
}

/** @type {Operation} */
const close = (form, fd) => onDescriptor(fd, () => disk.closeDescriptor(fd), { paths: [] });

/** @type {Operation} */
function read(form, fd, buffer, ...args) {
  if (args.length === 0 && !ArrayBuffer.isView(buffer) && typeof (buffer ?? {}) === 'object') {
    return read(form, fd, buffer?.buffer ?? Buffer.alloc(USUAL_READ), buffer ?? {});
  }
  if (!ArrayBuffer.isView(buffer)) throw badType('buffer', VIEWS, buffer);
  if (buffer.byteLength === 0 && args[1] > 0) throw badValue('buffer', buffer, 'is empty and cannot be written');
  const [target, position] = rangeOf(buffer, args, traits.READ_RANGE_HAS_BOTH_ENDS);
  const call = () => {
    const bytes = disk.take(disk.fileOf(fd, 'read'), target.length, position);
    target.set(bytes);
    return bytes.length;
  };
  return onDescriptor(fd, call, { echo: buffer, isEmpty: target.length === 0, writes: position === undefined });
}

/** @type {Operation} */
function write(form, fd, data, ...args) {
  const isView = ArrayBuffer.isView(data);
  if (!isView && typeof data !== 'string' && traits.WRITE_FILE_CHECKS_DATA) {
    throw badType('buffer', ['string', ...VIEWS], data);
  }
  const [bytes, position] = isView ? rangeOf(data, args) : [Buffer.from(`${data}`, args[1]), positionOf(args[0])];
  const isEmpty = form === 'promise' && isView && data.byteLength === 0;
  return onDescriptor(fd, () => disk.put(fd, bytes, position), { echo: data, isEmpty });
}

/** @type {Operation} */
function writev(form, fd, views, position) {
  if (!Array.isArray(views) || !views.every(ArrayBuffer.isView)) throw badType('buffers', 'ArrayBufferView[]', views);
  const call = () => disk.put(fd, Buffer.concat(views.map(bytesOf)), positionOf(position));
  return onDescriptor(fd, call, { echo: views, isEmpty: views.length === 0 });
}

/** @type {Operation} */
function ftruncate(form, fd, length = 0) {
  validateInteger(length, 'len');
  return onDescriptor(fd, () => {
    const file = disk.fileOf(fd, 'ftruncate');
    if (!file.canWrite) throw systemError('EINVAL', 'ftruncate');
    disk.resize(file.entry, Math.max(0, length));
  });
}

/** @type {(syscall: string) => Operation} */
const flusher = (syscall) => (form, fd) => onDescriptor(fd, () => void disk.fileOf(fd, syscall), { paths: [] });

module.exports = {
  close,
  fdatasync: flusher('fdatasync'),
  fsync: flusher('fsync'),
  ftruncate,
  onDescriptor,
  open,
  read,
  write,
  writev,
};
