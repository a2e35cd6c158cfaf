// The querystring module.
const { decode } = require('../../web/url/percent');

/** @param {unknown} value */
function escape(value) {
  try {
    return encodeURIComponent(/** @type {string} */ (value));
  } catch (error) {
    if (error instanceof URIError) require('native:run').unsupported('querystring.escape of a lone surrogate');
    throw error;
  }
}

/** @param {unknown} value */
const primitiveText = (value) =>
  ['string', 'boolean'].includes(typeof value) ||
  Number.isFinite(value) ||
  (typeof value === 'bigint' && require('native:traits').QUERY_TAKES_BIGINTS)
    ? `${value}`
    : '';

/** @type {(object: any, separator?: string, equals?: string, options?: { encodeURIComponent?: Function }) => string} */
function stringify(object, separator, equals, options) {
  if (object === null || typeof object !== 'object') return '';
  const encode = options?.encodeURIComponent ?? module.exports.escape;
  const fields = [];
  for (const [key, values] of Object.entries(object)) {
    const start = encode(key) + (equals || '=');
    for (const value of Array.isArray(values) ? values : [values]) fields.push(start + encode(primitiveText(value)));
  }
  return fields.join(separator || '&');
}

/** @type {(text: string, custom: Function) => string} */
function decodeField(text, custom) {
  if (custom === decode) return decode(text.replace(/\+/g, ' '));
  try {
    return text && custom(text.replace(/\+/g, '%20'));
  } catch {
    return decodeField(text, decode);
  }
}

/** @type {(query: string, separator?: string, equals?: string, options?: Record<string, any>) => Record<string, any>} */
function parse(query, separator, equals, options) {
  const result = Object.create(null);
  if (typeof query !== 'string') return result;
  const most = typeof options?.maxKeys === 'number' ? options.maxKeys : 1000;
  const custom = options?.decodeURIComponent ?? module.exports.unescape;
  const sign = String(equals || '=');
  for (const field of query
    .split(String(separator || '&'), most > 0 && most < Infinity ? most : undefined)
    .filter(Boolean)) {
    const [name, ...rest] = field.split(sign);
    const [key, value] = [name, rest.join(sign)].map((text) => decodeField(text, custom));
    if (Array.isArray(result[key])) result[key].push(value);
    else result[key] = key in result ? [result[key], value] : value;
  }
  return result;
}

module.exports = { unescape: decode, escape, stringify, encode: stringify, parse, decode: parse };
