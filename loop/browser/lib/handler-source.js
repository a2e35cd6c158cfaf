// Turns the text of an `on...` attribute into its function.

/** The members that were added to nodes late, and that a handler's bare names therefore do not reach. */
const UNSCOPABLE = ['after', 'append', 'before', 'prepend', 'remove', 'replaceChildren', 'replaceWith', 'slot'];

/** @param {object} node */
function hideLateMembers(node) {
  const value = Object.create(null);
  for (const name of UNSCOPABLE) value[name] = true;
  Reflect.defineProperty(Object.getPrototypeOf(node), Symbol.unscopables, { value, configurable: true });
}

/**
 * @param {string} type
 * @param {string} body parses as the body of a function
 * @param {(object | null)[]} nodes whose members the body sees, outermost first
 */
function compile(type, body, ...nodes) {
  const scopes = nodes.filter((node) => node !== null);
  scopes.forEach(hideLateMembers);
  const parameters = type === 'error' && !scopes.length ? 'event, source, lineno, colno, error' : 'event';
  const entry = scopes.map((_, index) => `with (this[${index}]) `).join('');
  return Function(`${entry}return function on${type}(${parameters}) {\n${body}\n}`).call(scopes);
}

module.exports = { compile };
