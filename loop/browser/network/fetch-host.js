// A page's side of loop/web/fetch/host.js.
const network = require('native:network');
const traits = require('native:traits');
const { stepsOf } = require('./fetch');

const OFF_THREAD_US = 100;
const BROWSERS_OWN =
  'accept-charset accept-encoding access-control-request-headers access-control-request-method connection ' +
  'content-length cookie cookie2 date dnt expect host keep-alive origin referer set-cookie te trailer ' +
  'transfer-encoding upgrade via';

/** @param {() => void} done */
function readMemory(done) {
  if (traits.BODY_READ_OFF_THREAD) network.onLaterStage(stepsOf(done), OFF_THREAD_US);
  else network.post(stepsOf(done));
}

/** @type {import('../../web/fetch/types').FetchHost} */
module.exports = {
  readMemory,
  readNothing: (done) => (network.holds(traits.NULL_BODY_TAKES_TASK) ? readMemory(done) : done()),
  requestHides: (key) => key.startsWith('sec-') || key.startsWith('proxy-') || BROWSERS_OWN.split(' ').includes(key),
  responseHides: (key) => key === 'set-cookie' || key === 'set-cookie2',
  cookieSeparator: ', ',

  parseUrl(api, text) {
    const { parse, serialize } = require('../../web/url/parser');
    const url = parse(text, parse(network.pageUrl) ?? undefined);
    if (!url) throw require('../../web/fetch/faults').badUrl(api, text);
    return { href: serialize(url), username: url.username, password: url.password };
  },
};
