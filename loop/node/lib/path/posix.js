// The path/posix module.
module.exports = require('native:surface').apply(require('../path'), 'node:path');
