// The runtime that the JavaScript of this folder is part of.
const traits = require('native:traits');

module.exports = traits.WEB_WORDING ? require('../browser/lib/host') : require('../node/lib/web/host');
