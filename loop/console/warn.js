// Node's process warnings, for the parts of the console that give them.

/** @param {string[]} args those of process.emitWarning */
function warn(...args) {
  Reflect.get(globalThis, 'process').emitWarning(...args);
}

exports.warn = warn;
