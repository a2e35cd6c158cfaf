// The accessor process.title, which holds a C string.
let title = 'node';

exports.get = () => title;

/** @param {unknown} value */
exports.set = (value) => {
  [title] = `${value}`.split('\0', 1);
};
