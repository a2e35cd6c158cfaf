// A client's request while it has a socket: turns the socket's bytes and events into the response and its events.
const traits = require('native:traits');
const { nextTick } = require('native:process');
const { announceClose, announceDrain } = require('./backlog');
const { connectionReset, listen, warmUp } = require('./common');
const { IncomingMessage, closeByHand, cutOff, takeBody, takeEnd, takeHead } = require('./incoming');
const { Parser } = require('./parser');

const READING = ['data', 'end', 'drain'];

class Exchange {
  /** @param {any} request @param {any} socket */
  constructor(request, socket) {
    this.request = socket._httpMessage = request;
    this.socket = request.socket = socket;
    this.parser = new Parser('response', this, request.maxHeaderSize);
    /** The response being read, which may be an interim one. @type {any} */
    this.incoming = null;
    this.hasTimedOut = this.isReleased = false;
    this.unlisten = listen(socket, {
      error: (error) => this.onError(error),
      data: (bytes) => this.read(bytes),
      end: () => this.onEnd(),
      close: () => this.onClose(),
      drain: () => announceDrain(request),
      timeout: () => this.onTimeout(),
    });
  }

  /** @param {any} bytes */
  read(bytes) {
    const { parser } = this;
    const rest = parser.feed(bytes);
    if (parser.error) {
      this.unlisten(READING);
      this.socket.destroy();
      this.report(parser.error);
    } else if (parser.upgraded) {
      this.handOver(rest);
    } else if (this.request.res?.complete) {
      this.unlisten(READING);
    }
  }

  /** @param {import('./parser').Head} head */
  onHead(head) {
    const { request, socket } = this;
    if (request.res) {
      this.parser.stop();
      socket.destroy();
      return 'no body';
    }
    warmUp('receive');
    const response = takeHead(new IncomingMessage(socket), head, request.joinDuplicateHeaders);
    this.incoming = response;
    if (response.statusCode < 200 && response.statusCode !== 101) return this.onInterim(response);
    request.res = response;
    if (head.upgrade || request.method === 'CONNECT') return 'upgrade';
    request.shouldKeepAlive &&= head.keepAlive;
    response.req = request;
    response.on('end', () => this.onResponseEnd());
    request.on(traits.HTTP_INCOMING_DESTROYS ? 'finish' : 'prefinish', () => request._ended && this.release());
    if (request.aborted || !request.emit('response', response)) response._dump();
    return request.method === 'HEAD' ? 'no body' : 'body';
  }

  /** @param {any} response @returns {'no body'} */
  onInterim(response) {
    const { statusCode, statusMessage, httpVersion, httpVersionMajor, httpVersionMinor, headers, rawHeaders } = response;
    if (statusCode === 100) this.request.emit('continue');
    const details = { statusMessage, httpVersion, httpVersionMajor, httpVersionMinor, headers, rawHeaders };
    this.request.emit('information', { statusCode, ...details });
    return 'no body';
  }

  /** @param {any} bytes */
  onBody(bytes) {
    takeBody(this.incoming, bytes);
  }

  /** @param {string[]} trailers */
  onComplete(trailers) {
    takeEnd(this.incoming, trailers);
  }

  onResponseEnd() {
    const { request, socket } = this;
    request._ended = true;
    this.unlisten(['timeout']);
    if (!request.shouldKeepAlive) {
      if (socket.writable) socket.destroySoon();
    } else if ((traits.HTTP_INCOMING_DESTROYS ? request.writableFinished : request.finished) && !request.res.aborted) {
      this.release();
    }
  }

  /** Frees the socket for another request. */
  release() {
    const { request, socket } = this;
    if (!request.shouldKeepAlive || this.isReleased) return;
    this.isReleased = true;
    if (request._watchesTimeout) socket.setTimeout(0);
    this.unlisten();
    nextTick(() => {
      if (traits.HTTP_OUTGOING_DESTROYS) announceClose(request);
      if (traits.HTTP_OUTGOING_DESTROYS && !traits.HTTP_INCOMING_DESTROYS) closeByHand(request.res);
      socket.emit('free');
    });
    if (!traits.HTTP_OUTGOING_DESTROYS) return;
    request.destroyed = true;
    request.res.socket = null;
  }

  /** Gives the socket to the program, after an upgrade. @param {any} rest */
  handOver(rest) {
    const { request, socket } = this;
    const event = request.method === 'CONNECT' ? 'connect' : 'upgrade';
    if (request.listenerCount(event) === 0) return void socket.destroy();
    this.unlisten();
    socket.emit('agentRemove');
    socket._httpMessage = socket.readableFlowing = socket._readableState.flowing = null;
    request.emit(event, request.res, socket, rest);
    if (traits.HTTP_OUTGOING_DESTROYS) request.destroyed = true;
    announceClose(request);
  }

  onTimeout() {
    const { request } = this;
    if (request._watchesTimeout && !this.hasTimedOut) request.emit('timeout');
    this.hasTimedOut = request._watchesTimeout;
    if (traits.HTTP_OUTGOING_DESTROYS) request.res?.emit('timeout');
  }

  /** @param {Error} error */
  report(error) {
    this.socket._hadError = true;
    this.request.emit('error', error);
  }

  reportHangUp() {
    if (!this.request.res && !this.socket._hadError) this.report(connectionReset('socket hang up'));
  }

  /** @param {Error} error */
  onError(error) {
    this.report(error);
    this.parser.finish();
    this.unlisten(READING);
    this.socket.destroy();
  }

  onEnd() {
    this.reportHangUp();
    this.parser.finish();
    this.socket.destroy();
  }

  onClose() {
    const { request } = this;
    const response = request.res;
    if (traits.HTTP_OUTGOING_DESTROYS) request.destroyed = true;
    this.reportHangUp();
    if (response?.complete === false) cutOff(response);
    announceClose(request);
    if (response) endResponse(response);
    this.parser.stop();
  }
}

/** Ends a response whose socket has closed. @param {any} response */
function endResponse(response) {
  const willEnd = response.readable && !(traits.HTTP_ABORTED_NEVER_ENDS && response.aborted);
  if (!traits.HTTP_INCOMING_DESTROYS) {
    if (willEnd) response.on('end', () => closeByHand(response));
    else closeByHand(response);
  }
  if (willEnd) response.push(null);
}

module.exports = { Exchange };
