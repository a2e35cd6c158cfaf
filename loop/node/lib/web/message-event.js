// Node's MessageEvent.
const traits = require('native:traits');
const { Event } = require('./event');
const { hiddenState, listMembers, publish } = require('./interface');

// That MessageEvent is part of the code behind fetch.
if (traits.MESSAGE_EVENT_IS_WEB_IDL) require('./slow-start');

const { all, of } = hiddenState('MessageEvent');

/** @type {(port: any, name: string) => void} */
function checkPort(port, name) {
  if (require('./port').handles.all.has(port)) return;
  if (traits.MESSAGE_EVENT_IS_WEB_IDL) require('native:run').unsupported(`a MessageEvent whose ${name} is no port`);
  throw require('../validators').badType(name, 'MessagePort', port);
}

/** @param {any} init */
function readFields({ data = null, origin = '', lastEventId = '', source = null, ports = [] }) {
  const list = [...ports];
  if (source !== null) checkPort(source, 'init.source');
  list.forEach((port, index) => checkPort(port, `init.ports[${index}]`));
  if (traits.MESSAGE_EVENT_IS_WEB_IDL) Object.freeze(list);
  return { data, origin: `${origin}`, lastEventId: `${lastEventId}`, source, ports: list };
}

class MessageEvent extends Event {
  /**
   * @param {unknown} type
   * @param {any} init
   */
  constructor(type, init = {}) {
    super(type, traits.MESSAGE_EVENT_IS_WEB_IDL ? init : undefined);
    all.set(this, readFields(init ?? {}));
  }

  get data() {
    return of(this).data;
  }

  get origin() {
    return of(this).origin;
  }

  get lastEventId() {
    return of(this).lastEventId;
  }

  get source() {
    return of(this).source;
  }

  get ports() {
    return of(this).ports;
  }
}

/** @type {(type: string, data: unknown, ports?: object[]) => object} */
function messageEvent(type, data, ports) {
  const event = new MessageEvent(type, { data, ports });
  if (traits.MESSAGE_EVENT_HAS_ONLY_DATA) of(event).data = data;
  return event;
}

(traits.MESSAGE_EVENT_IS_WEB_IDL ? publish : listMembers)(MessageEvent);
if (traits.MESSAGE_EVENT_HAS_ONLY_DATA) {
  for (const key of ['origin', 'lastEventId', 'source', 'ports']) Reflect.deleteProperty(MessageEvent.prototype, key);
}
require('native:surface').apply(MessageEvent, 'MessageEvent');

module.exports = { MessageEvent, messageEvent };
