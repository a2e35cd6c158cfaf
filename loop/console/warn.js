// Node's process warnings, for the parts of the console that give them.

/** @param {string[]} args those of process.emitWarning */
function warn(...args) {
  require('native:process').process.emitWarning(...args);
}

exports.warn = warn;
