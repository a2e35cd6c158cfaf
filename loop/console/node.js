// Node's global console, for the calls that console.c does not answer itself.
const native = require('native:console');
const { nodeMethods } = require('./node-methods');

module.exports = nodeMethods(native.console, {
  print: (level, text) => native[level](text),
  onGroup: native.leaveFastPath,
});
