// dataset.
const { getAttribute, getAttributeNames, removeAttribute, setAttribute } = require('native:attributes');
const { defineView, ownerOf, showMembers, toDashed, domError } = require('./view');

const PREFIX = 'data-';

/** @param {string} key */
const isKey = (key) => !/-[a-z]/.test(key);

/** @param {string} key */
const attributeOf = (key) => PREFIX + toDashed(key);

/** @param {object} element */
const keysOf = (element) =>
  getAttributeNames
    .call(element)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => name.slice(PREFIX.length).replace(/-([a-z])/g, (_, letter) => letter.toUpperCase()));

class DOMStringMap {
  constructor() {
    throw new TypeError('Illegal constructor');
  }
}

const viewOf = defineView(DOMStringMap, {
  ...showMembers(keysOf, (element, key) => (isKey(key) ? (getAttribute.call(element, attributeOf(key)) ?? undefined) : undefined)),
  set(target, key, value) {
    if (typeof key === 'symbol') return Reflect.set(target, key, value);
    if (!isKey(key)) throw domError('SyntaxError', `'${key}' is not a valid property name.`);
    setAttribute.call(ownerOf(target), attributeOf(key), value);
    return true;
  },
  deleteProperty(target, key) {
    if (typeof key === 'string' && isKey(key)) removeAttribute.call(ownerOf(target), attributeOf(key));
    return Reflect.deleteProperty(target, key);
  },
});

module.exports = { DOMStringMap, viewOf };
