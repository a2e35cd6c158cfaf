// A MessagePort as an emitter. 'message' is emitted by the default `onmessage`, so setting that silences it.
/** @type {WeakMap<object, { handler: unknown, setHeard: (isHeard: boolean) => void }>} */
const states = new WeakMap();

/** @type {(this: any, event: { data: unknown }) => void} */
function onmessage(event) {
  this.emit('message', event.data);
}

module.exports = {
  Base: require('../events'),

  /** @type {(port: object, setHeard: (isHeard: boolean) => void) => void} */
  watch: (port, setHeard) => void states.set(port, { handler: onmessage, setHeard }),

  /** @type {(port: any, data: unknown, ports: object[]) => void} */
  announce(port, data) {
    if (typeof port.onmessage === 'function') port.onmessage({ data, target: port });
  },

  /** @param {any} port */
  announceClose: (port) => void port.emit('close'),

  /** @param {Function} Class */
  defineHandlers(Class) {
    Object.defineProperty(Class.prototype, 'onmessage', {
      get() {
        return states.get(this)?.handler;
      },
      set(handler) {
        Object.assign(states.get(this) ?? {}, { handler });
        states.get(this)?.setHeard(typeof handler === 'function');
      },
      configurable: true,
    });
  },
};
