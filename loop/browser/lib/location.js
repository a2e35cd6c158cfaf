// `location` and `origin`. The page never navigates.
const { origin, pageUrl } = require('native:messages');
const { unsupported } = require('native:run');
const { URL } = require('../../web/url');
const { publish } = require('../../web/values');
const { illegalConstructor } = require('./idl');

class Location {
  constructor() {
    throw illegalConstructor('Location');
  }
}
publish(Location);

const url = new URL(pageUrl);
const location = Object.create(Location.prototype, { toString: { value: () => pageUrl, enumerable: true } });
for (const name of ['href', 'origin', 'protocol', 'host', 'hostname', 'port', 'pathname', 'search', 'hash']) {
  const set = name === 'origin' ? undefined : () => unsupported(`Setting location.${name}`);
  Object.defineProperty(location, name, { get: () => Reflect.get(url, name), set, enumerable: true });
}
require('native:surface').apply(location, 'location');

module.exports = { Location, location, origin };
