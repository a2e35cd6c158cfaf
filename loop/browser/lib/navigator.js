// `navigator`, which only names the browser.
const { publish } = require('../../web/values');
const { either, illegalConstructor } = require('./idl');

class Navigator {
  constructor() {
    throw illegalConstructor('Navigator');
  }

  get userAgent() {
    return either(
      'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36',
      'Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0',
    );
  }
}
publish(Navigator);
require('native:surface').apply(Navigator, 'Navigator');

module.exports = { Navigator, navigator: Object.create(Navigator.prototype) };
