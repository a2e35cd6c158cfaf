// What console.trace prints.

/**
 * @param {string} title
 * @param {string} message
 */
function traceText(title, message) {
  const frames = `${new Error().stack}`.split('\n').filter((line) => /^ +at .*\d\)?$/.test(line));
  return [message === '' ? title : `${title}: ${message}`, ...frames].join('\n');
}

exports.traceText = traceText;
