// The util module.
const { format, formatWithOptions } = require('../../inspect/format');
const { inspect } = require('../../inspect/inspect');

module.exports = { format, formatWithOptions, inspect };
