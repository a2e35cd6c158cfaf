// XMLHttpRequest: its arguments and attributes. transfer.js has its events.
const page = require('native:page');
const { unsupported } = require('native:run');
const { apply } = require('native:surface');
const traits = require('native:traits');
const { decode, encode } = require('../../web/fetch/content');
const { isToken, normalizeMethod } = require('../../web/fetch/token');
const { publish } = require('../../web/values');
const { hiddenState, illegalConstructor, requireArguments } = require('../lib/idl');
const { replyTo } = require('./server');
const { DONE, EVENTS, HEADERS_RECEIVED, LOADING, OPENED, Transfer, UNSENT } = require('./transfer');

const INTERNAL = Symbol('internal');
const requests = hiddenState();
const faults = () => require('./xhr-faults');

/** @type {(request: object) => InstanceType<typeof Transfer>} */
const transferOf = (request) => requests.of(request).transfer;

/** @param {Iterable<object>} events */
function dispatchAll(events) {
  for (const event of events) page.dispatch(event);
}

/** @type {(request: object, method: string) => void} */
function requireUnsent(request, method) {
  const { state, flight } = transferOf(request);
  if (state !== OPENED || flight) throw faults().notOpen(method, state === OPENED);
}

/** @param {Uint8Array} bytes */
function parseJson(bytes) {
  try {
    return JSON.parse(decode(bytes));
  } catch {
    return null;
  }
}

/** @param {object} request */
function textOf(request) {
  const { reply, state } = transferOf(request);
  return reply && state >= LOADING ? (requests.of(request).text ??= decode(reply.bytes)) : '';
}

class XMLHttpRequestEventTarget extends page.EventTarget {
  constructor(/** @type {unknown} */ key = undefined) {
    if (key !== INTERNAL) throw illegalConstructor(new.target.name);
    super();
  }
}

class XMLHttpRequestUpload extends XMLHttpRequestEventTarget {}

class XMLHttpRequest extends XMLHttpRequestEventTarget {
  constructor() {
    super(INTERNAL);
    requests.all.set(this, { transfer: new Transfer(this), isSync: false, type: '', withCredentials: false });
  }

  /** @param {unknown} givenMethod @param {unknown} url @param {unknown[]} rest */
  open(givenMethod, url, ...rest) {
    const own = requests.of(this);
    requireArguments('XMLHttpRequest.open', arguments.length, 2);
    const method = normalizeMethod(`${givenMethod}`, (fault, name) => faults()[fault](name));
    const planned = replyTo(`${url}`, method);
    if (!planned) throw faults().badUrl(url);
    if (!planned.status && !planned.url.startsWith('http')) unsupported('XMLHttpRequest with that URL scheme');
    const isSync = rest.length > 0 && !rest[0];
    if (isSync && own.type) throw faults().openWithType();
    if (isSync && own.transfer.timeout) throw faults().openWithTimeout();
    Object.assign(own, { method, planned, isSync, isDisturbed: false, text: undefined, object: undefined });
    own.transfer.reset();
    if (own.transfer.state !== OPENED) page.dispatch(own.transfer.enter(OPENED));
  }

  /** The server reads no header. @param {unknown} name @param {unknown} value */
  setRequestHeader(name, value) {
    requireArguments('XMLHttpRequest.setRequestHeader', arguments.length, 2);
    requireUnsent(this, 'setRequestHeader');
    if (!isToken(`${name}`) || /[\0\n\r\u0100-\uffff]/.test(`${value}`.trim())) unsupported('setRequestHeader with a bad header');
  }

  send(/** @type {unknown} */ body = null) {
    const { transfer, method, planned, isSync, isDisturbed } = requests.of(this);
    requireUnsent(this, 'send');
    if (isDisturbed) unsupported('XMLHttpRequest.send after abort, with no open between them');
    const size = body === null || method === 'GET' || method === 'HEAD' ? 0 : encode(body)[0].length;
    dispatchAll(isSync ? transfer.sendAndWait(planned) : transfer.send(planned, size));
  }

  abort() {
    const own = requests.of(this);
    own.isDisturbed = traits.XHR_EARLY_ABORT_STICKS;
    dispatchAll(own.transfer.abort());
  }

  /** @param {unknown} name */
  getResponseHeader(name) {
    return transferOf(this).reply?.pairs.find(([key]) => key === `${name}`.toLowerCase())?.[1] ?? null;
  }

  getAllResponseHeaders() {
    return (transferOf(this).reply?.pairs ?? []).map(([name, value]) => `${name}: ${value}\r\n`).join('');
  }

  get readyState() {
    return transferOf(this).state;
  }

  get status() {
    return transferOf(this).reply?.status ?? 0;
  }

  get statusText() {
    return transferOf(this).reply?.statusText ?? '';
  }

  get responseURL() {
    return transferOf(this).reply?.url ?? '';
  }

  get upload() {
    return (transferOf(this).upload ??= new XMLHttpRequestUpload(INTERNAL));
  }

  get timeout() {
    return transferOf(this).timeout;
  }

  set timeout(delay) {
    if (requests.of(this).isSync) throw faults().synchronousTimeout();
    transferOf(this).timeout = delay >>> 0;
    transferOf(this).armTimer();
  }

  get withCredentials() {
    return requests.of(this).withCredentials;
  }

  set withCredentials(flag) {
    if (transferOf(this).state > OPENED || transferOf(this).flight) unsupported('setting withCredentials after send');
    requests.of(this).withCredentials = Boolean(flag);
  }

  get responseType() {
    return requests.of(this).type;
  }

  set responseType(given) {
    const type = `${given}`;
    if (type === 'blob' || type === 'document') unsupported(`the responseType '${type}'`);
    if (!['', 'text', 'json', 'arraybuffer'].includes(type)) return;
    if (transferOf(this).state >= LOADING) throw faults().lateType();
    if (requests.of(this).isSync) throw faults().synchronousType();
    requests.of(this).type = type;
  }

  get responseText() {
    const { type } = requests.of(this);
    if (type && type !== 'text') throw faults().notText(type);
    return textOf(this);
  }

  get responseXML() {
    const type = transferOf(this).reply?.pairs.find(([name]) => name === 'content-type')?.[1];
    return requests.of(this).type || type?.includes('xml') ? unsupported('XMLHttpRequest.responseXML') : null;
  }

  get response() {
    const own = requests.of(this);
    const { reply, state } = own.transfer;
    if (!own.type || own.type === 'text') return textOf(this);
    if (!reply || state !== DONE) return null;
    if (own.type === 'arraybuffer') return (own.object ??= reply.bytes.slice().buffer);
    return traits.XHR_KEEPS_JSON ? (own.object ??= parseJson(reply.bytes)) : parseJson(reply.bytes);
  }
}

for (const type of EVENTS) page.defineHandler(XMLHttpRequestEventTarget.prototype, `on${type}`);
page.defineHandler(XMLHttpRequest.prototype, 'onreadystatechange');
for (const [name, value] of Object.entries({ UNSENT, OPENED, HEADERS_RECEIVED, LOADING, DONE })) {
  for (const owner of [XMLHttpRequest, XMLHttpRequest.prototype]) Object.defineProperty(owner, name, { value, enumerable: true });
}
for (const Class of [XMLHttpRequestEventTarget, XMLHttpRequestUpload, XMLHttpRequest]) publish(Class);
apply(XMLHttpRequest, 'XMLHttpRequest');

module.exports = { XMLHttpRequest, XMLHttpRequestEventTarget, XMLHttpRequestUpload };
