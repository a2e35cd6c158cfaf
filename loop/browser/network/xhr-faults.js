// The exceptions of XMLHttpRequest, in the words of Chrome and Firefox.
const { about, domException, either } = require('../lib/idl');

const NOT_SYNCHRONOUS = 'synchronous XMLHttpRequests do not support timeout and responseType';

/** @type {(method: string, chrome: string, firefox?: string) => string} */
const ofMethod = (method, chrome, firefox) => about(`XMLHttpRequest.${method}`, chrome, firefox);

/** @type {(verb: string, name: string, chrome: string, firefox: string) => string} */
const ofAttribute = (verb, name, chrome, firefox) =>
  either(
    `Failed to ${verb} the '${name}' property ${verb === 'set' ? 'on' : 'from'} 'XMLHttpRequest': ${chrome}`,
    `XMLHttpRequest.${name} ${verb === 'set' ? 'setter' : 'getter'}: ${firefox}`,
  );

/** @type {(name: string, method: string, chrome: string, firefox: string) => object} */
const bareInFirefox = (name, method, chrome, firefox) => domException(either(ofMethod(method, chrome), firefox), name);

/** @param {string} message */
const invalidState = (message) => domException(message, 'InvalidStateError');
/** @param {string} message */
const invalidAccess = (message) => domException(message, 'InvalidAccessError');

/** @type {Record<string, (detail?: any, more?: any) => object>} */
module.exports = {
  notOpen: (method, isSent) =>
    invalidState(
      ofMethod(method, "The object's state must be OPENED.", `XMLHttpRequest ${isSent ? 'must not be sending' : 'state must be OPENED'}.`),
    ),
  badUrl: (url) => domException(ofMethod('open', 'Invalid URL', `'${url}' is not a valid URL.`), 'SyntaxError'),
  badMethod: (method) =>
    bareInFirefox('SyntaxError', 'open', `'${method}' is not a valid HTTP method.`, 'An invalid or illegal string was specified'),
  bannedMethod: (method) =>
    bareInFirefox('SecurityError', 'open', `'${method}' HTTP method is unsupported.`, 'The operation is insecure.'),
  network: (url) => bareInFirefox('NetworkError', 'send', `Failed to load '${url}'.`, 'A network error occurred.'),
  openWithTimeout: () => invalidAccess(ofMethod('open', 'Synchronous requests must not set a timeout.', NOT_SYNCHRONOUS)),
  openWithType: () =>
    invalidAccess(ofMethod('open', 'Synchronous requests from a document must not set a response type.', NOT_SYNCHRONOUS)),
  synchronousTimeout: () =>
    invalidAccess(
      ofAttribute('set', 'timeout', 'Timeouts cannot be set for synchronous requests made from a document.', NOT_SYNCHRONOUS),
    ),
  synchronousType() {
    const chrome = 'The response type cannot be changed for synchronous requests made from a document.';
    return invalidAccess(ofAttribute('set', 'responseType', chrome, NOT_SYNCHRONOUS));
  },
  lateType() {
    const chrome = "The response type cannot be set if the object's state is LOADING or DONE.";
    const firefox = "Cannot set 'responseType' property on XMLHttpRequest after 'send()' (when its state is LOADING or DONE).";
    return invalidState(ofAttribute('set', 'responseType', chrome, firefox));
  },
  notText(type) {
    const chrome = `The value is only accessible if the object's 'responseType' is '' or 'text' (was '${type}').`;
    const firefox = "responseText is only available if responseType is '' or 'text'.";
    return invalidState(ofAttribute('read', 'responseText', chrome, firefox));
  },
};
