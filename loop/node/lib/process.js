// The process module.
module.exports = require('native:process').process;
