// A server's headersTimeout and requestTimeout. The run ends as unsupported once Node could have acted on either.
const traits = require('native:traits');
const { watchExpiry } = require('native:poll');
const { peek } = require('native:pool');
const { unsupported } = require('native:run');

/** Where the timeouts are options, a server looks for expired requests only this often. */
const CHECKING_INTERVAL = 30000;

/** The connections that wait for the rest of a request, and since when. @type {Map<any, number>} */
const waiting = new Map();

/** @type {(connection: any, now?: number) => void} */
function refuseIfExpired(connection, now = peek()) {
  const since = waiting.get(connection);
  if (since === undefined || (traits.HTTP_SERVER_TAKES_TIMEOUTS && now < CHECKING_INTERVAL)) return;
  for (const name of connection.request?.complete === false ? ['requestTimeout'] : ['headersTimeout', 'requestTimeout']) {
    const most = connection.server[name];
    if (most > 0 && now - since >= most) unsupported(`the expiry of an http.Server's ${name}`);
  }
}

/** @param {object} connection */
function startWaiting(connection) {
  if (!waiting.has(connection)) waiting.set(connection, peek());
  watchExpiry(true);
}

/** @param {object} connection */
function stopWaiting(connection) {
  waiting.delete(connection);
  watchExpiry(waiting.size > 0);
}

/** @param {boolean} isForever */
function afterSleep(isForever) {
  const now = isForever ? Infinity : peek();
  for (const connection of waiting.keys()) refuseIfExpired(connection, now);
}

module.exports = { afterSleep, refuseIfExpired, startWaiting, stopWaiting };
