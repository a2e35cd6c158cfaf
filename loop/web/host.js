// The runtime that the JavaScript of this folder is part of.
module.exports = require('../node/lib/web/host');
