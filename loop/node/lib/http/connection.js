// One connection of a server: turns its bytes into requests, and gives their responses the socket in turn.
const traits = require('native:traits');
const { follow } = require('native:loop');
const { nextTick } = require('native:process');
const { announceDrain } = require('./backlog');
const { listen, warmUp } = require('./common');
const { STATUS_CODES } = require('./constants');
const { refuseIfExpired, startWaiting, stopWaiting } = require('./expiry');
const { listHas } = require('./fields');
const { closeByHand, cutOff, takeBody, takeEnd, takeHead } = require('./incoming');
const { Parser } = require('./parser');
const { closeResponse } = require('./response');

class Connection {
  /** @param {any} server @param {any} socket */
  constructor(server, socket) {
    this.server = socket.server = server;
    this.socket = socket;
    this.parser = new Parser('request', this, server.maxHeaderSize);
    /** The request being read. @type {any} */
    this.request = null;
    /** The requests whose responses have not finished. @type {any[]} */
    this.unanswered = [];
    /** The responses that wait for the socket. @type {any[]} */
    this.waiting = [];
    startWaiting(this);
    this.isLingering = this.readsInPoll = false;
    if (server.timeout) socket.setTimeout(server.timeout);
    this.unlisten = listen(socket, {
      timeout: () => this.onTimeout(),
      data: (bytes) => this.read(bytes, false),
      error: (error) => this.onError(error),
      end: () => this.onEnd(),
      close: () => this.onClose(),
      drain: () => announceDrain(socket._httpMessage),
    });
    this.interceptReads();
    server._open.add(this);
  }

  /** Node's parser reads from the handle, past the stream, unless the program reads the socket too. */
  interceptReads() {
    const { socket } = this;
    const { push } = socket;
    const intercept = (/** @type {any} */ bytes) => {
      const isShared = socket.listenerCount('data') !== 1 || socket.listenerCount('readable') > 0;
      if (!bytes || isShared || socket.isPaused() || socket.readableLength) return push.call(socket, bytes);
      this.read(bytes, true);
      return true;
    };
    Object.defineProperty(socket, 'push', { value: intercept, writable: true, configurable: true });
  }

  get isIdle() {
    const response = this.socket._httpMessage;
    return this.request !== null && this.parser.isBetweenMessages && (!response || response.finished);
  }

  /** @type {(bytes: any, readsInPoll: boolean) => void} */
  read(bytes, readsInPoll) {
    this.readsInPoll = readsInPoll;
    refuseIfExpired(this);
    const rest = this.parser.feed(bytes);
    if (!this.parser.isBetweenMessages) startWaiting(this);
    if (this.parser.error) this.onError(this.parser.error);
    else if (this.parser.isSuspended) follow(() => this.read(rest, true));
    else if (this.parser.upgraded) this.handOver(rest);
  }

  /** @param {import('./parser').Head} head */
  onHead(head) {
    const { server, socket } = this;
    warmUp('serve');
    if (this.isLingering) socket.setTimeout(server.timeout || 0);
    this.isLingering = false;
    const request = takeHead(new server._Request(socket), head, server.joinDuplicateHeaders);
    this.request = request;
    request.upgrade &&= request.method === 'CONNECT' || server.listenerCount('upgrade') > 0;
    if (request.upgrade) return 'upgrade';
    const response = new server._Response(request);
    response._keepAliveTimeout = server.keepAliveTimeout;
    response.shouldKeepAlive = head.keepAlive;
    this.unanswered.push(request);
    if (socket._httpMessage) this.waiting.push(response);
    else response.assignSocket(socket);
    response.on('finish', () => this.onFinish(request, response));
    dispatch(server, request, response);
    return 'body';
  }

  /** Each piece of a body is followed by a drain, unlike the head and the end. @param {any} bytes */
  onBody(bytes) {
    takeBody(this.request, bytes);
    return this.readsInPoll;
  }

  /** @param {string[]} trailers */
  onComplete(trailers) {
    stopWaiting(this);
    takeEnd(this.request, trailers);
  }

  /** @type {(request: any, response: any) => void} */
  onFinish(request, response) {
    const { server, socket } = this;
    this.unanswered.shift();
    if (!request._consuming && !request._readableState.resumeScheduled) request._dump();
    response.detachSocket(socket);
    if (traits.HTTP_REQUEST_CLOSES_ON_FINISH) request.emit('close');
    if (traits.HTTP_REQUEST_CLOSES_WHEN_DONE) this.closeWhenRead(request);
    if (traits.HTTP_RESPONSE_CLOSES) nextTick(closeResponse, response);
    if (response._last) {
      socket.destroySoon();
    } else if (this.waiting.length) {
      this.waiting.shift().assignSocket(socket);
    } else if (server.keepAliveTimeout) {
      socket.setTimeout(server.keepAliveTimeout + (traits.HTTP_KEEP_ALIVE_MARGIN ? server.keepAliveTimeoutBuffer : 0));
      this.isLingering = true;
    }
  }

  /** @param {any} request */
  closeWhenRead(request) {
    if (request.readableEnded || this.request !== request) closeByHand(request);
    else request.on('end', () => this.closeWhenRead(request));
  }

  /** Gives the socket to the program, after an upgrade. @param {any} rest */
  handOver(rest) {
    const { server, socket, request } = this;
    this.unlisten();
    stopWaiting(this);
    delete socket.push;
    server._open.delete(this);
    socket.readableFlowing = socket._readableState.flowing = null;
    if (!server.emit(request.method === 'CONNECT' ? 'connect' : 'upgrade', request, socket, rest)) socket.destroy();
  }

  onTimeout() {
    const { server, socket, request } = this;
    const told = [request?.complete === false && request, socket._httpMessage, server].filter(Boolean);
    if (!told.map((emitter) => emitter.emit('timeout', socket)).includes(true)) socket.destroy();
  }

  /** @param {any} error */
  onError(error) {
    const { server, socket } = this;
    this.unlisten(['error']);
    socket.on('error', () => {});
    if (server.emit('clientError', error, socket)) return;
    const status = traits.HTTP_PARSER_GIVES_REASON && error.code === 'HPE_HEADER_OVERFLOW' ? 431 : 400;
    const isTooLate =
      (traits.HTTP_REFUSAL_ONLY_COMES_FIRST && socket.bytesWritten > 0) ||
      (traits.HTTP_REFUSAL_SPARES_RESPONSE && socket._httpMessage?._headerSent);
    if (socket.writable && !isTooLate) {
      socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
    }
    socket.destroy(error);
  }

  onEnd() {
    const { parser, socket } = this;
    const hadFailed = parser.error;
    parser.finish();
    if (parser.error && !hadFailed) return this.onError(parser.error);
    if (!traits.HTTP_ABORT_IS_ERROR) this.abandonRequests();
    if (socket.writable) socket.end();
  }

  onClose() {
    stopWaiting(this);
    this.parser.stop();
    this.server._open.delete(this);
    this.abandonRequests();
  }

  abandonRequests() {
    for (const request of this.unanswered.splice(0)) {
      cutOff(request);
      if (!traits.HTTP_INCOMING_DESTROYS) closeByHand(request);
    }
  }
}

/** Hands a request to the program, unless the server answers it by itself. @type {(server: any, request: any, response: any) => void} */
function dispatch(server, request, response) {
  const { host, expect } = request.headers;
  const isModern = request.httpVersion === '1.1';
  if (isModern && host === undefined && server.requireHostHeader) {
    response.writeHead(400, { Connection: 'close' }).end();
  } else if (!isModern || expect === undefined) {
    server.emit('request', request, response);
  } else if (listHas(expect, '100-continue')) {
    response._owesContinue = true;
    if (server.emit('checkContinue', request, response)) return;
    response.writeContinue();
    server.emit('request', request, response);
  } else if (!server.emit('checkExpectation', request, response)) {
    response.writeHead(417).end();
  }
}

module.exports = { Connection };
