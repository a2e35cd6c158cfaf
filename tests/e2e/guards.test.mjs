// What protects the daemon from its clients, and what it tells its operator.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, test } from 'node:test';
import { startDaemon, TICKD } from './daemon.mjs';
import { childrenOf, until } from './processes.mjs';

const ENDLESS = 'for (;;);';
const HEALTH = 'GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n';
const runHead = (size, query = '') => `POST /v1/run${query} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${size}\r\n\r\n`;

const post = ({ url }, body, headers = {}, query = '') => fetch(`${url}/v1/run${query}`, { method: 'POST', body, headers });
const statusFor = async (daemon, headers) => (await post(daemon, '0', headers)).status;

async function start(t, args = [], env = {}, stdout = 'ignore') {
  const daemon = await startDaemon(['--workers', '1', ...args], env, stdout);
  t.after(daemon.stop);
  return daemon;
}

async function metric({ url }, name) {
  const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`tickd_${name} `))?.split(' ')[1]);
}

const hits = (daemon, limit) => metric(daemon, `limits_hit_total{limit="${limit}"}`);

/** A bare connection that has sent `sent` and gathers what comes back. */
async function open({ url }, sent = '') {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').setEncoding('latin1');
  await once(socket, 'connect');
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const client = { socket, closed, received: '', receives: (pattern) => until(() => pattern.test(client.received)) };
  socket.on('data', (data) => (client.received += data)).on('error', () => {});
  socket.write(sent);
  return client;
}

function refusalOf(...args) {
  const { status, stderr } = spawnSync(TICKD, ['serve', '--port', '0', ...args], { encoding: 'utf8', timeout: 30_000 });
  assert.equal(status, 2);
  return stderr;
}

describe('Host', () => {
  async function assertHosts({ url }, status, hosts) {
    for (const host of hosts) {
      const [response] = await once(get(`${url}/v1/models`, { headers: { host } }), 'response');
      assert.equal(response.resume().statusCode, status, host);
    }
  }

  test('must be local or an address', async (t) => {
    const daemon = await start(t);
    await assertHosts(daemon, 200, ['localhost', 'LocalHost.:1', 'a.b.localhost:80', '127.0.0.1:8080', '192.0.2.1', '[::1]:80']);
    await assertHosts(daemon, 403, ['a.test', 'localhost.a.test', 'alocalhost', '127.0.0.1.a.test:80', '[', 'a'.repeat(2000)]);
    assert.equal(await hits(daemon, 'host'), 6);
  });

  test('may be named', async (t) => {
    const daemon = await start(t, ['--allow-host', 'a.test,b.test', '--allow-host', 'c.test']);
    await assertHosts(daemon, 200, ['A.test:443', 'b.test', 'c.test', 'localhost']);
    await assertHosts(daemon, 403, ['d.test', 'x.a.test']);
    await assertHosts(await start(t, ['--allow-host', '*']), 200, ['d.test']);
    assert.match(refusalOf('--allow-host', 'https://a.test'), /no scheme/);
  });
});

describe('the token', () => {
  test('guards all but the health check and the files, and leaves the environment that workers could inherit', async (t) => {
    const daemon = await start(t, [], { TICKD_TOKEN: 'sesame' });
    for (const authorization of ['', 'sesame', 'Bearer', 'Bearer sesam', 'Bearer sesame1', 'Basic sesame']) {
      const { status, headers } = await post(daemon, '0', { authorization });
      assert.deepEqual([status, headers.get('www-authenticate')], [401, 'Bearer']);
    }
    assert.equal(await statusFor(daemon, { authorization: 'bearer sesame' }), 200);
    for (const [path, status] of [['/metrics', 401], ['/v1/models', 401], ['/healthz', 200], ['/openapi.json', 200]]) {
      assert.equal((await fetch(daemon.url + path)).status, status, path);
    }
    assert.doesNotMatch(readFileSync(`/proc/${daemon.pid}/environ`, 'latin1'), /sesame/);
  });

  test('comes from a file as an editor saves it, which must hold one', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'tickd-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'token');
    assert.match(refusalOf('--token-file', file), /cannot read/);
    writeFileSync(file, '\n');
    assert.match(refusalOf('--token-file', file), /must hold one token/);
    writeFileSync(file, '\ufeffsesame\r\n');
    const daemon = await start(t, ['--token-file', file], { TICKD_TOKEN: 'other' });
    assert.equal(await statusFor(daemon, { authorization: 'Bearer sesame' }), 200);
    assert.equal(await statusFor(daemon, { authorization: 'Bearer other' }), 401);
  });
});

describe('the rate limit', () => {
  test('says when to come back, and believes no header by default', async (t) => {
    const daemon = await start(t, ['--rate-limit', '2']);
    assert.deepEqual([await statusFor(daemon), await statusFor(daemon)], [200, 200]);
    const { status, headers } = await post(daemon, '0', { 'x-forwarded-for': '192.0.2.1' });
    assert.equal(status, 429);
    assert.ok(headers.get('retry-after') >= 1 && headers.get('retry-after') <= 30);
    assert.equal((await fetch(`${daemon.url}/healthz`)).status, 200);
  });

  test('tells clients apart by what a proxy adds', async (t) => {
    const daemon = await start(t, ['--rate-limit', '1', '--client-header', 'X-Forwarded-For']);
    const steps = [['192.0.2.1', 200], ['192.0.2.2', 200], ['192.0.2.3, 192.0.2.1', 429], ['2001:db8::1', 200], ['2001:db8::2', 429]];
    for (const [client, status] of steps) assert.equal(await statusFor(daemon, { 'x-forwarded-for': client }), status, client);
  });
});

describe('limits', () => {
  test('on the query', async (t) => {
    const daemon = await start(t);
    for (const query of ['a=1&'.repeat(101), 'a=1&'.repeat(500), '&'.repeat(10_000), `a=${'x'.repeat(25_000)}`]) {
      const response = await post(daemon, '0', {}, `?${query}`);
      assert.equal(response.status, 414);
      assert.match((await response.json()).detail, /100 parameters/);
    }
    assert.equal(await hits(daemon, 'query'), 4);
  });

  test('on the head', async (t) => {
    const daemon = await start(t);
    for (const lines of ['a: b\r\n'.repeat(2000), `a: ${'b'.repeat(40_000)}\r\n`, `Cookie: ${'a=b; '.repeat(2000)}\r\n`]) {
      const client = await open(daemon, `GET /healthz HTTP/1.1\r\nHost: localhost\r\n${lines}\r\n`);
      await client.closed;
      assert.match(client.received, /^HTTP\/1.1 431/);
    }
  });

  test('on the depth of JSON', async (t) => {
    const response = await post(await start(t), `{"tasks":${'['.repeat(500_000)}`, { 'content-type': 'application/json' });
    assert.equal(response.status, 400);
    assert.match((await response.json()).detail, /depth|deep/);
  });

  test('on connections', async (t) => {
    const daemon = await start(t, ['--connections', '2']);
    const [first, second] = [await open(daemon), await open(daemon)];
    const third = await open(daemon, HEALTH);
    second.socket.write(`${runHead(1)}0${HEALTH.replace('healthz', 'metrics')}`);
    await second.receives(/^tickd_connections 2$/m);
    assert.equal(third.received, '');
    first.socket.destroy();
    await third.receives(/"ok"/);
  });

  test('on the memory for bodies, which comes back', async (t) => {
    const daemon = await start(t, ['--buffer-mb', '2']);
    const large = ' '.repeat(1_000_000);
    const unfinished = runHead(large.length + 1) + large;
    const holders = [await open(daemon, unfinished), await open(daemon, unfinished)];
    await until(async () => (await metric(daemon, 'buffered_bytes')) >= 2 * large.length);
    assert.equal((await post(daemon, large)).headers.get('retry-after'), '1');
    assert.equal(await statusFor(daemon), 200);
    holders.forEach(({ socket }) => socket.destroy());
    await until(async () => (await metric(daemon, 'buffered_bytes')) === 0);
    assert.equal((await post(daemon, large)).status, 200);
    assert.equal(await hits(daemon, 'buffer'), 1);
  });

  test('on the memory for answers, which fails no other request', async (t) => {
    const daemon = await start(t, ['--buffer-mb', '2']);
    const sizes = [1, 2_000_000, 1, 500_000];
    const responses = await Promise.all(sizes.map((size) => post(daemon, `console.log('x'.repeat(${size}))`)));
    assert.deepEqual(responses.map(({ status }) => status), [200, 422, 200, 200]);
    assert.match((await responses[1].json()).detail, /larger than 2 MiB/);
    await responses[3].text();
    await until(async () => (await metric(daemon, 'buffered_bytes')) === 0);
  });

  test('on the time to go on sending a refused body', async (t) => {
    const daemon = await start(t);
    const socket = connect({ port: Number(new URL(daemon.url).port), host: '127.0.0.1', allowHalfOpen: true });
    socket.on('error', () => {}).write(runHead(1_000_000_000));
    assert.match(String(await once(socket, 'data')), / 413 /);
    await until(() => {
      socket.write('x');
      return socket.destroyed;
    });
  });

  test('on the time to send a request, however steadily it trickles', async (t) => {
    const daemon = await start(t, ['--client-ms', '200']);
    await (await open(daemon)).closed;
    for (const beginning of ['GET /', 'GET /healthz HTTP/1.1\r\na: ', runHead(1_000_000)]) {
      const client = await open(daemon, beginning);
      await until(() => {
        client.socket.write('x');
        return client.socket.destroyed;
      });
      assert.equal(client.received, '');
    }
  });

  test('on the time to read an answer', async (t) => {
    const daemon = await start(t, ['--client-ms', '500']);
    const source = 'console.log("x".repeat(500_000))';
    const { socket } = await open(daemon, (runHead(source.length) + source).repeat(100));
    t.after(() => socket.destroy());
    socket.pause();
    await until(() => hits(daemon, 'slow_client').catch(() => 0));
  });

  test("on a client's time leave out its run", async (t) => {
    const daemon = await start(t, ['--client-ms', '500', '--cpu-ms', '800']);
    const client = await open(daemon, runHead(ENDLESS.length) + ENDLESS);
    await client.receives(/"status":"limit"/);
  });
});

test('spare workers serve short runs beside endless ones, up to their bound', async (t) => {
  const daemon = await start(t, ['--spare-workers', '2', '--cpu-ms', '600000']);
  const sendEndless = () => open(daemon, runHead(ENDLESS.length) + ENDLESS);
  await sendEndless();
  await sendEndless();
  assert.equal(await statusFor(daemon), 200);
  await sendEndless();
  await sendEndless();
  await until(async () => (await metric(daemon, 'spare_workers')) === 2 && (await metric(daemon, 'queued_requests')) === 1);
  assert.equal(childrenOf(daemon.pid).length, 3);
});

test('spare workers end once they are idle', async (t) => {
  const daemon = await start(t, ['--spare-workers', '1', '--cpu-ms', '600000']);
  const [regular] = childrenOf(daemon.pid);
  await open(daemon, runHead(ENDLESS.length) + ENDLESS);
  await until(async () => (await statusFor(daemon)) === 200 && (await metric(daemon, 'spare_workers')) === 1);
  process.kill(regular, 'SIGKILL');
  await until(async () => (await metric(daemon, 'spare_workers')) === 0);
  assert.equal(childrenOf(daemon.pid).length, 1);
});

describe('SIGTERM', () => {
  const untilDeaf = (daemon) => until(() => open(daemon).then(({ socket }) => !socket.destroy(), () => true));

  test('stops accepting, says so, and finishes what has begun', async () => {
    const daemon = await startDaemon(['--workers', '1', '--drain-ms', '600000']);
    const [idle, probe] = [await open(daemon, HEALTH), await open(daemon, HEALTH)];
    await Promise.all([idle.receives(/"ok"/), probe.receives(/"ok"/)]);
    const source = 'console.log(6 * 7)';
    const clients = await Promise.all([1, 2, 3].map(() => open(daemon, runHead(source.length))));
    const stopped = daemon.stop('SIGTERM');
    await untilDeaf(daemon);
    probe.socket.write(HEALTH);
    await probe.receives(/503[^]*stopping/);
    for (const { socket } of clients) socket.write(source);
    await Promise.all([stopped, ...clients.map(({ closed }) => closed)]);
    for (const { received } of clients) assert.match(received, /200 OK[^]*Connection: close[^]*"output":\["42"\]/);
  });

  test('stops at once the second time', async () => {
    const daemon = await startDaemon(['--workers', '1', '--drain-ms', '600000', '--cpu-ms', '600000']);
    const client = await open(daemon, runHead(ENDLESS.length) + ENDLESS);
    process.kill(daemon.pid, 'SIGTERM');
    await untilDeaf(daemon);
    await daemon.stop('SIGTERM');
    await client.receives(/503[^]*stopping/);
  });
});

test('/metrics counts requests, their durations, limits and restarts', async (t) => {
  const daemon = await start(t, ['--callbacks', '5']);
  for (const source of ['0', 'setInterval(() => {})', ')']) await (await post(daemon, source)).text();
  await (await fetch(`${daemon.url}/nothing`)).text();
  const expected = {
    'requests_total{route="/v1/run",status="200"}': 2,
    'requests_total{route="/v1/run",status="422"}': 1,
    'requests_total{route="none",status="404"}': 1,
    'request_duration_seconds_bucket{route="/v1/run",le="+Inf"}': 3,
    'request_duration_seconds_count{route="/v1/run"}': 3,
    'limits_hit_total{limit="run"}': 1,
    worker_restarts_total: 0,
  };
  for (const [name, value] of Object.entries(expected)) assert.equal(await metric(daemon, name), value, name);
  process.kill(childrenOf(daemon.pid)[0], 'SIGKILL');
  await until(async () => (await metric(daemon, 'worker_restarts_total')) === 1);
});

describe('the request log', () => {
  test('has a line for each request, with none of its text', async () => {
    const daemon = await startDaemon(['--workers', '1'], {}, 'pipe');
    const log = text(daemon.stdout);
    await (await post(daemon, '"secret"', {}, '?name=secret.js')).text();
    await (await fetch(`${daemon.url}/secret`, { method: 'SECRET' })).text();
    await daemon.stop();
    assert.doesNotMatch(await log, /secret/i);
    const lines = (await log).trimEnd().split('\n').map((line) => JSON.parse(line));
    assert.deepEqual(lines.map(({ client, method, route, status, bodyBytes }) => [client, method, route, status, bodyBytes]), [
      ['127.0.0.1', 'POST', '/v1/run', 200, 8],
      ['127.0.0.1', 'other', 'none', 404, 0],
    ]);
  });

  test('drops lines rather than wait for a reader that stalls', async (t) => {
    const daemon = await start(t, [], {}, 'pipe');
    const { socket } = await open(daemon);
    await until(() => {
      if (!socket.writableLength) socket.write(HEALTH.repeat(2000));
      return metric(daemon, 'log_lines_dropped_total');
    });
    socket.destroy();
    assert.equal(await statusFor(daemon), 200);
  });
});
