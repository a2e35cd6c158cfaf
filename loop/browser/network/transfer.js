// The states and events of an XMLHttpRequest. Each generator yields the events to dispatch, and any listener may
// abort the request or open another.
const network = require('native:network');
const { eventAt } = require('native:page');
const { now, spend, unsupported } = require('native:run');
const traits = require('native:traits');

const [UNSENT, OPENED, HEADERS_RECEIVED, LOADING, DONE] = [0, 1, 2, 3, 4];
const EVENTS = ['loadstart', 'progress', 'abort', 'error', 'load', 'timeout', 'loadend'];
const EITHER_WAY = 2;

/**
 * @typedef {import('./server').Reply} Reply
 * @typedef {Generator<object, void>} Events
 * @typedef {object} Flight one call of send()
 * @property {Reply} reply
 * @property {number} start
 * @property {number} unsent the bytes of the request's body, until they are uploaded
 * @property {boolean} isUploadHeard
 * @property {object} [stage]
 * @property {object} [timer]
 */

class Transfer {
  /** @param {object} target */
  constructor(target) {
    this.target = target;
    /** @type {object | undefined} */
    this.upload = undefined;
    this.state = UNSENT;
    this.timeout = 0;
    /** @type {Flight | undefined} */
    this.flight = undefined;
    /** Once its headers have come. @type {Reply | undefined} */
    this.reply = undefined;
    this.loaded = 0;
    this.total = 0;
  }

  /** @param {number} state */
  enter(state) {
    this.state = state;
    return eventAt(this.target, 'readystatechange');
  }

  /** @param {string} type */
  progress(type) {
    return network.progressAt(this.target, type, this.loaded, this.total);
  }

  /** @param {Flight} flight @param {string[]} types @param {number} loaded @param {number} total @returns {Events} */
  *tellUpload(flight, types, loaded, total) {
    if (this.upload && flight.isUploadHeard) for (const type of types) yield network.progressAt(this.upload, type, loaded, total);
  }

  land() {
    network.cancel(this.flight?.stage);
    network.cancel(this.flight?.timer);
    this.flight = undefined;
  }

  /** Forgets the request and its reply, with no event. */
  reset() {
    this.land();
    this.reply = undefined;
    this.loaded = 0;
  }

  /** The timeout counts from send(), whenever it is set. */
  armTimer() {
    const { flight } = this;
    if (!flight) return;
    network.cancel(flight.timer);
    const left = Math.max(0, Math.round(flight.start + this.timeout - now()));
    if (this.timeout) flight.timer = network.onTimeout(this.fail(flight, 'timeout'), left);
  }

  /** @param {Reply} reply @param {number} size @returns {Events} */
  *send(reply, size) {
    const { upload } = this;
    const isUploadHeard = upload !== undefined && EVENTS.some((type) => network.isHeard(upload, type));
    /** @type {Flight} */
    const flight = { reply, start: now(), unsent: size, isUploadHeard };
    this.flight = flight;
    this.total = 0;
    yield this.progress('loadstart');
    if (this.flight === flight && size) yield* this.tellUpload(flight, ['loadstart'], 0, size);
    if (this.flight !== flight) return;
    const stages = [this.endUpload, this.receiveHead, this.receiveBody, this.finish].slice(size && isUploadHeard ? 0 : 1);
    flight.stage = network.onReply(reply.status ? this.run(flight, stages) : this.fail(flight, 'error'));
    this.armTimer();
  }

  /** @param {Reply} reply @returns {Events} */
  *sendAndWait(reply) {
    if (traits.XHR_SYNC_RUNS_TASKS && network.hasUnpausedTasks()) unsupported('A synchronous XMLHttpRequest while other tasks than timers wait');
    spend(0, 2, 10);
    this.state = DONE;
    if (!reply.status) {
      if (network.holds(traits.XHR_SYNC_FAILURE_FIRES)) yield* this.fail({ reply, start: 0, unsent: 0, isUploadHeard: false }, 'error');
      throw require('./xhr-faults').network(reply.url);
    }
    this.accept(reply);
    this.loaded = reply.bytes.length;
    yield* this.finish();
  }

  /**
   * Stages typically share a task. It may end after one that has listeners, and the rest may arrive while they run.
   * That is a question only if another task could come between.
   * @param {Flight} flight @param {((flight: Flight) => Events)[]} stages @returns {Events}
   */
  *run(flight, [stage, ...rest]) {
    const isHeard =
      stage === this.endUpload || ['readystatechange', 'progress'].some((type) => network.isHeard(this.target, type));
    const isAskedFirst = isHeard && network.hasOtherTasks();
    const pause = () => rest.length > 0 && network.holds(EITHER_WAY) && network.onLaterStage(this.run(flight, rest), 0);
    flight.stage = (isAskedFirst && pause()) || undefined;
    yield* stage.call(this, flight);
    if (this.flight !== flight) return;
    if (isHeard && !isAskedFirst && network.hasOtherTasks()) flight.stage = pause() || undefined;
    if (!flight.stage && rest.length) yield* this.run(flight, rest);
  }

  /** @param {Flight} flight @returns {Events} */
  *endUpload(flight) {
    const size = flight.unsent;
    yield* this.tellUpload(flight, ['progress'], size, size);
    if (this.flight !== flight) return;
    flight.unsent = -1;
    yield* this.tellUpload(flight, ['load', 'loadend'], size, size);
  }

  /** @param {Reply} reply */
  accept(reply) {
    this.reply = reply;
    this.total = Number(reply.pairs.find(([name]) => name === 'content-length')?.[1] ?? reply.bytes.length);
  }

  /** @param {Flight} flight @returns {Events} */
  *receiveHead(flight) {
    this.accept(flight.reply);
    yield this.enter(HEADERS_RECEIVED);
  }

  /** @param {Flight} flight @returns {Events} */
  *receiveBody(flight) {
    this.loaded = flight.reply.bytes.length;
    if (this.loaded) yield this.enter(LOADING);
    else if (!(this.total || network.isHeard(this.target, 'progress')) || !network.holds(traits.XHR_EMPTY_BODY_PROGRESSES)) return;
    else this.total = 0;
    yield this.progress('progress');
  }

  /** @returns {Events} */
  *finish() {
    const { target, reply, loaded, total } = this;
    this.land();
    yield this.enter(DONE);
    let isFinal = false;
    for (const type of ['load', 'loadend']) {
      isFinal ||= this.reply === reply ? false : network.holds(traits.XHR_END_IS_FINAL);
      if (this.reply === reply || isFinal) yield network.progressAt(target, type, loaded, total);
      else if (type === 'load') return;
      else yield network.progressAt(target, type, 0, 0);
    }
  }

  /** @param {Flight} flight @param {string} type @returns {Events} */
  *fail(flight, type) {
    this.reset();
    yield this.enter(DONE);
    const mayTell = flight.unsent === 0 && flight.isUploadHeard && flight.reply.status;
    if (flight.unsent > 0 || (mayTell && !network.holds(traits.XHR_UPLOAD_NEEDS_BODY))) {
      yield* this.tellUpload(flight, [type, 'loadend'], 0, 0);
    }
    for (const name of [type, 'loadend']) yield network.progressAt(this.target, name, 0, 0);
  }

  /** @returns {Events} */
  *abort() {
    if (this.flight && this.state === LOADING && !network.holds(traits.XHR_END_IS_FINAL)) this.total = 0;
    if (this.flight) yield* this.fail(this.flight, 'abort');
    if (this.state !== DONE) return;
    this.reset();
    this.state = UNSENT;
  }
}

module.exports = { DONE, EVENTS, HEADERS_RECEIVED, LOADING, OPENED, Transfer, UNSENT };
