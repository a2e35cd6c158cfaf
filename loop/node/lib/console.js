// The console module.
module.exports = require('native:modules').originals.console;
