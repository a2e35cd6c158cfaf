// Where a request goes, from the arguments of http.request().
const { badType } = require('../validators');
const { failure } = require('./common');

/** @param {any} url */
function optionsOfUrl(url) {
  const { protocol, hostname, port, pathname, search, username, password } = url;
  const auth = username || password ? decodeURIComponent(`${username}:${password}`) : undefined;
  return { protocol, hostname: hostname.replace(/^\[|\]$/g, ''), port: Number(port), path: pathname + search, auth };
}

/** @type {(args: any[]) => [any, Function | undefined]} the options and the callback */
function readArguments(args) {
  const first = typeof args[0] === 'string' ? new (/** @type {any} */ (require('../url')).URL)(args[0]) : args[0];
  const [options, callback] = first?.searchParams && first.href ? args.slice(1) : args;
  const fromUrl = first?.searchParams && first.href ? optionsOfUrl(first) : {};
  return typeof options === 'function' ? [fromUrl, options] : [{ ...fromUrl, ...options }, callback];
}

/** @param {any} options */
function hostOf(options) {
  for (const name of ['hostname', 'host']) {
    const value = options[name] ?? '';
    if (typeof value !== 'string') throw badType(`options.${name}`, ['string', 'undefined', 'null'], value);
    if (value) return value;
  }
  return 'localhost';
}

/** @type {(options: any, usual: any) => any} */
function agentOf({ agent, createConnection }, usual) {
  if (agent === false) return new usual.constructor();
  if (agent === null || agent === undefined) return typeof createConnection === 'function' ? undefined : usual;
  if (typeof agent.addRequest === 'function') return agent;
  throw badType('options.agent', ['Agent-like Object', 'undefined', 'false'], agent);
}

/** Completes and checks the options. @type {(options: any, usualAgent: any) => any} */
function resolveTarget(options, usualAgent) {
  const agent = agentOf(options, usualAgent);
  const protocol = options.protocol || usualAgent.protocol;
  const expected = agent?.protocol || usualAgent.protocol;
  if (options.path && /[^!-\xff]/.test(options.path)) {
    throw failure(TypeError, 'ERR_UNESCAPED_CHARACTERS', 'Request path contains unescaped characters');
  }
  if (protocol !== expected) {
    throw failure(TypeError, 'ERR_INVALID_PROTOCOL', `Protocol "${protocol}" not supported. Expected "${expected}"`);
  }
  const defaultPort = options.defaultPort || agent?.defaultPort;
  return { ...options, agent, protocol, defaultPort, port: options.port || defaultPort || 80, host: hostOf(options) };
}

/** @param {any} target */
function hostHeader({ host, port, defaultPort }) {
  return (/^[^[].*:.*:|^::/.test(host) ? `[${host}]` : host) + (Number(port) === defaultPort ? '' : `:${port}`);
}

module.exports = { hostHeader, readArguments, resolveTarget };
