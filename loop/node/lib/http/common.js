// What both ends of a connection need.
const { spend, unsupported } = require('native:run');

/** @type {(Base: ErrorConstructor, code: string, message: string) => Error} */
const failure = (Base, code, message) => require('../errors').codedError(Base, code, message);

/** @param {string} message */
const connectionReset = (message) => Object.assign(new Error(message), { code: 'ECONNRESET' });

/** @param {string} verb */
const headersSent = (verb) =>
  failure(Error, 'ERR_HTTP_HEADERS_SENT', `Cannot ${verb} headers after they are sent to the client`);

/** @type {(owner: string, options: any, names: string[]) => void} */
function refuseOptions(owner, options, names) {
  for (const name of names) if (options[name]) unsupported(`${owner} with ${name}`);
}

/**
 * A stand-in for the class that also works without `new`.
 * @template {new (...args: any[]) => any} Class
 * @param {Class} Original
 * @returns {Class}
 */
function callable(Original) {
  /** @this {unknown} @param {unknown[]} args */
  function StandIn(...args) {
    if (!new.target && this instanceof Original) unsupported(`http.${Original.name}.call`);
    return Reflect.construct(Original, args, new.target ?? StandIn);
  }
  Object.defineProperty(StandIn, 'name', { value: Original.name });
  StandIn.prototype = Original.prototype;
  StandIn.prototype.constructor = StandIn;
  return Object.setPrototypeOf(StandIn, Object.getPrototypeOf(Original));
}

/**
 * Adds the listeners, and returns a function that removes those named, or all.
 * @param {any} emitter
 * @param {Record<string, (...args: any[]) => unknown>} listeners
 */
function listen(emitter, listeners) {
  const all = Object.keys(listeners);
  for (const event of all) emitter.on(event, listeners[event]);
  return (events = all) => events.forEach((event) => emitter.removeListener(event, listeners[event]));
}

/** @type {Set<string>} */
const warm = new Set();

/** Node is slow the first time that it takes each step of an exchange. @param {'send' | 'serve' | 'receive'} step */
function warmUp(step) {
  if (!warm.has(step)) spend(0, 3, 4);
  warm.add(step);
}

module.exports = { callable, connectionReset, failure, headersSent, listen, refuseOptions, warmUp };
