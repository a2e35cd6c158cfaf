// The runtime that Headers, Request and Response are part of.
const traits = require('native:traits');

module.exports = traits.WEB_WORDING ? require('../../browser/network/fetch-host') : require('../../node/lib/fetch/host');
