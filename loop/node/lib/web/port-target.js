// A MessagePort as an EventTarget.
const { defineHandler } = require('./event-target');
const { targets } = require('./interface');

module.exports = {
  /** @type {any} */
  Base: require('./node-event-target').NodeEventTarget,

  /** @type {(port: object, setHeard: (isHeard: boolean) => void) => void} */
  watch(port, setHeard) {
    /** @type {(type: string, size: number, grew: boolean) => void} */
    targets.of(port).onResize = (type, size, grew) => {
      if (type === 'message' && size === Number(grew)) setHeard(grew);
    };
  },

  /** @type {(port: any, data: unknown, ports: object[]) => void} */
  announce(port, data, ports) {
    targets.of(port).deliver('message', data, () => require('./message-event').messageEvent('message', data, ports));
  },

  /** @param {any} port */
  announceClose(port) {
    if (!targets.of(port).count('close')) return;
    class MessagePortCloseEvent extends require('./event').Event {}
    port.dispatchEvent(new MessagePortCloseEvent('close'));
  },

  /** @param {Function} Class */
  defineHandlers(Class) {
    defineHandler(Class, 'message');
    defineHandler(Class, 'messageerror');
  },
};
