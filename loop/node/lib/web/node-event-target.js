// The EventTarget that also has the methods of an emitter. Listeners added with those get a value, not an event.
const { EventTarget } = require('./event-target');
const { TAKES_VALUE, listMembers, targets } = require('./interface');

/** @type {<T>(target: T) => T} */
function checked(target) {
  if (target instanceof NodeEventTarget) return target;
  throw require('../errors').nodeError('ERR_INVALID_THIS', 'NodeEventTarget');
}

class NodeEventTarget extends EventTarget {
  /** @param {number} limit */
  setMaxListeners(limit) {
    require('../events').setMaxListeners(limit, checked(this));
  }

  getMaxListeners() {
    return targets.of(checked(this)).limit;
  }

  eventNames() {
    return [...targets.of(checked(this)).chains.keys()];
  }

  /** @param {unknown} type */
  listenerCount(type) {
    return targets.of(checked(this)).count(String(type));
  }

  /** @type {(type: string, listener: Function, options?: object) => this} */
  off(type, listener, options) {
    checked(this).removeEventListener(type, listener, options);
    return this;
  }

  /** @type {(type: string, listener: Function, options?: object) => this} */
  removeListener(type, listener, options) {
    return NodeEventTarget.prototype.off.call(this, type, listener, options) && this;
  }

  /** @type {(type: string, listener: Function) => this} */
  on(type, listener) {
    checked(this).addEventListener(type, listener, { [TAKES_VALUE]: true });
    return this;
  }

  /** @type {(type: string, listener: Function) => this} */
  addListener(type, listener) {
    return NodeEventTarget.prototype.on.call(this, type, listener) && this;
  }

  /** @type {(type: string, value: unknown) => boolean} */
  emit(type, value) {
    checked(this);
    require('../validators').validateString(type, 'type');
    const isHeard = this.listenerCount(type) > 0;
    targets.of(this).deliver(type, value, () => {
      if (type === 'message' || type === 'messageerror') return require('./message-event').messageEvent(type, value);
      return new (require('./event').CustomEvent)(type, { detail: value });
    });
    return isHeard;
  }

  /** @type {(type: string, listener: Function) => this} */
  once(type, listener) {
    checked(this).addEventListener(type, listener, { once: true, [TAKES_VALUE]: true });
    return this;
  }

  /** @param {unknown} type */
  removeAllListeners(type) {
    const { chains } = targets.of(checked(this));
    if (type === undefined) chains.clear();
    else chains.delete(String(type));
    return this;
  }
}

listMembers(NodeEventTarget);

module.exports = { NodeEventTarget };
