// Which pages of other origins may read the daemon's answers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startDaemon } from './daemon.mjs';

const ORIGIN = 'https://a.example';
const ALLOW = 'access-control-allow-origin';

const run = ({ url }, origin, body = '0', headers = {}) =>
  fetch(`${url}/v1/run`, { method: 'POST', body, headers: { origin, ...headers } });
const preflight = ({ url }, origin) =>
  fetch(`${url}/v1/run`, { method: 'OPTIONS', headers: { origin, 'access-control-request-method': 'POST' } });

async function start(t, args, env) {
  const daemon = await startDaemon(['--workers', '1', ...args], env);
  t.after(daemon.stop);
  return daemon;
}

test('is off by default', async (t) => {
  const daemon = await start(t, []);
  const [answer, refusal] = [await run(daemon, ORIGIN), await preflight(daemon, ORIGIN)];
  assert.deepEqual([answer.headers.get(ALLOW), refusal.headers.get(ALLOW), refusal.status], [null, null, 403]);
  assert.match((await refusal.json()).detail, /--cors-origin/);
});

test('allows exactly the named origins', async (t) => {
  const named = [ORIGIN, 'http://[::1]:3000', 'https://c.example'];
  const args = ['--cors-origin', `${named[0]}, ${named[1]}`, '--cors-origin', named[2]];
  const daemon = await start(t, args, { TICKD_CORS_ORIGIN: '*' });
  for (const origin of [...named, `${ORIGIN}.org`, `${ORIGIN}:1`, 'https://a', 'http://a.example', 'null', '*']) {
    for (const { headers } of [await run(daemon, origin), await preflight(daemon, origin)]) {
      assert.deepEqual([headers.get(ALLOW), headers.get('vary')], [named.includes(origin) ? origin : null, 'Origin']);
    }
  }
});

test('covers preflights, problems and streams', async (t) => {
  const daemon = await start(t, [], { TICKD_CORS_ORIGIN: '*' });
  const responses = [
    await preflight(daemon, ORIGIN),
    await run(daemon, ORIGIN, 'let = = 1'),
    await fetch(`${daemon.url}/nothing`, { headers: { origin: ORIGIN } }),
    await run(daemon, ORIGIN, 'setTimeout(() => {}, 5)', { accept: 'text/event-stream' }),
  ];
  assert.deepEqual(responses.map(({ status, headers }) => `${status} ${headers.get(ALLOW)}`), ['204 *', '422 *', '404 *', '200 *']);
  assert.match(responses[0].headers.get('access-control-allow-headers'), /Content-Type/);
  assert.match(responses[1].headers.get('access-control-expose-headers'), /Retry-After/);
  await responses[3].text();
});

test('refuses to start with what no browser sends as an origin', async () => {
  for (const origin of ['a.example', `${ORIGIN}/`, 'https://*.example']) {
    await assert.rejects(startDaemon(['--cors-origin', origin]), /--cors-origin.*no path/);
  }
});
