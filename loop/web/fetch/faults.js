// The errors of Headers, Request and Response, in the words of Node, Chrome and Firefox. `api` is "Class.method".
const traits = require('native:traits');

/** @type {(api: string, node: string, chrome: string, firefox: string, Class?: ErrorConstructor) => Error} */
const fault = (api, node, chrome, firefox, Class = TypeError) =>
  new Class(traits.WEB_WORDING ? require('../../browser/lib/idl').about(api, chrome, firefox) : node);

/** @type {(api: string, message: string, firefox: string, Class?: ErrorConstructor) => Error} */
const likeChrome = (api, message, firefox, Class) => fault(api, message, message, firefox, Class);

const CONSUMED = 'Body has already been consumed.';

/** @type {Record<string, (api: string, detail?: any) => Error>} */
module.exports = {
  badUrl: (api, url) => likeChrome(api, `Failed to parse URL from ${url}`, `${url} is not a valid URL.`),
  credentials: (api, url) =>
    likeChrome(
      api,
      `Request cannot be constructed from a URL that includes credentials: ${url}`,
      `${url} is an url with embedded credentials.`,
    ),
  badMethod: (api, method) => likeChrome(api, `'${method}' is not a valid HTTP method.`, `Invalid request method ${method}.`),
  bannedMethod: (api, method) =>
    likeChrome(api, `'${method}' HTTP method is unsupported.`, `Invalid request method ${method}.`),
  needlessBody: (api) =>
    likeChrome(api, 'Request with GET/HEAD method cannot have body.', 'HEAD or GET Request cannot have a body.'),
  usedRequest: (api) => likeChrome(api, 'Cannot construct a Request with a Request object that has already been used.', CONSUMED),
  usedBody: (api) =>
    fault(
      api,
      `Body is unusable${traits.FETCH_IS_FIRST_EDITION ? '' : ': Body has already been read'}`,
      'body stream already read',
      CONSUMED,
    ),
  usedClone: (api, name) =>
    fault(api, name === 'Request' ? 'unusable' : `${api}: ${CONSUMED}`, `${name} body is already used`, CONSUMED),
  badStatus: (api, status) =>
    fault(
      api,
      'init["status"] must be in the range of 200 to 599, inclusive.',
      `The status provided (${status}) is outside the range [200, 599].`,
      'Invalid response status code.',
      RangeError,
    ),
  bodilessStatus: (api, status) =>
    fault(
      api,
      `Response constructor: Invalid response status code ${status}`,
      'Response with null body status cannot have body',
      'Response body is given with a null body status.',
    ),
  badRedirect: (api, status) =>
    fault(api, `Invalid status code ${status}`, 'Invalid status code', 'Invalid redirect status code.', RangeError),
  notJson: (api) =>
    fault(api, 'Value is not JSON serializable', 'The data is not JSON serializable', 'Value could not be serialized as JSON.'),
  immutable: (api) => fault(api, 'immutable', 'Headers are immutable', 'Headers are immutable and cannot be modified.'),
  badName: (api, name) =>
    fault(api, `${api}: "${name}" is an invalid header name.`, 'Invalid name', `${name} is an invalid header name.`),
  badValue: (api, value) =>
    fault(api, `${api}: "${value}" is an invalid header value.`, 'Invalid value', `${value} is an invalid header value.`),
};
