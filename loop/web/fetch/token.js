/** Whether the text can be a method or the name of a header. @param {string} text */
const isToken = (text) => /^[\w!#$%&'*+.^`|~-]+$/.test(text);

/** @type {(method: string, errorOf: (fault: string, method: string) => unknown) => string} */
function normalizeMethod(method, errorOf) {
  if (!isToken(method)) throw errorOf('badMethod', method);
  const upper = method.toUpperCase();
  if (['CONNECT', 'TRACE', 'TRACK'].includes(upper)) throw errorOf('bannedMethod', method);
  return ['DELETE', 'GET', 'HEAD', 'OPTIONS', 'POST', 'PUT'].includes(upper) ? upper : method;
}

module.exports = { isToken, normalizeMethod };
