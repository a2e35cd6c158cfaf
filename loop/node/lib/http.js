// The http module.
const { Agent, GLOBAL_OPTIONS } = require('./http/agent');
const { MAX_HEADER_SIZE, METHODS, STATUS_CODES } = require('./http/constants');
const { validateHeaderName, validateHeaderValue } = require('./http/head');
const { IncomingMessage } = require('./http/incoming');
const { OutgoingMessage } = require('./http/outgoing');
const { ClientRequest } = require('./http/request');
const { ServerResponse } = require('./http/response');
const { Server } = require('./http/server');

/** @type {(options?: object, listener?: Function) => any} */
const createServer = (options, listener) => new Server(options, listener);

/** @type {(url: any, options?: any, callback?: Function) => any} */
const request = (url, options, callback) => new ClientRequest(url, options, callback);

/** @type {typeof request} */
const get = (url, options, callback) => request(url, options, callback).end();

module.exports = {
  METHODS: [...METHODS],
  STATUS_CODES,
  Agent,
  ClientRequest,
  IncomingMessage,
  OutgoingMessage,
  Server,
  ServerResponse,
  createServer,
  validateHeaderName,
  validateHeaderValue,
  get,
  request,
  maxHeaderSize: MAX_HEADER_SIZE,
  /** @type {any} */
  globalAgent: new Agent(GLOBAL_OPTIONS),
};
