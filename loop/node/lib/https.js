// The https module. There is no TLS, so a request can only fail as it does offline.
const { Agent: PlainAgent, GLOBAL_OPTIONS } = require('./http/agent');
const { ClientRequest } = require('./http/request');
const { readArguments } = require('./http/target');

class Agent extends PlainAgent {
  /** @param {object} [options] */
  constructor(options) {
    super(options);
    this.defaultPort = 443;
    this.protocol = 'https:';
  }

  /** @param {object} options */
  createConnection(options) {
    return super.createConnection(options).prependListener('connect', () => require('native:run').unsupported('TLS'));
  }
}

/** @param {any[]} args */
function request(...args) {
  const [options, callback] = readArguments(args);
  return new ClientRequest({ ...options, _defaultAgent: https.globalAgent }, callback);
}

/** @param {any[]} args */
const get = (...args) => request(...args).end();

const https = { Agent, globalAgent: new Agent(GLOBAL_OPTIONS), get, request };

module.exports = https;
