// The daemon over real sockets: HTTP, the worker pool, starting and stopping.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { after, before, describe, test } from 'node:test';
import { startDaemon, TICKD } from './daemon.mjs';
import { childrenOf, statusOf, until } from './processes.mjs';

const MAX_BODY = 1 << 20;
const ENDLESS = 'for (;;);';
const NO_LIMITS = ['--cpu-ms', '600000'];

const printing = (text) => `console.log(${JSON.stringify(text)})`;
const post = ({ url }, body, query = '', init = {}) => fetch(`${url}/v1/run${query}`, { method: 'POST', body, ...init });
const head = (...lines) => ['POST /v1/run HTTP/1.1', 'Host: localhost', ...lines, '', ''].join('\r\n');
const request = (body) => head(`Content-Length: ${body.length}`) + body;
const chunked = (...parts) =>
  head('Transfer-Encoding: chunked') + [...parts, ''].map((part) => `${part.length.toString(16)}\r\n${part}\r\n`).join('');

async function assertServes(daemon, text = 'alive') {
  assert.deepEqual((await (await post(daemon, printing(text))).json()).output, [text]);
}

async function assertProblem(pending, status, detail) {
  const response = await pending;
  assert.equal(response.status, status);
  assert.match(response.headers.get('content-type'), /^application\/problem\+json/);
  const problem = await response.json();
  assert.match(problem.detail, detail);
  return { problem, headers: response.headers };
}

/** A bare connection, on which `next` resolves to the next response. */
async function open({ url }) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').setEncoding('latin1');
  await once(socket, 'connect');
  const input = socket[Symbol.asyncIterator]();
  let unread = '';
  async function readUntil(enough) {
    while (!enough()) {
      const { value, done } = await input.next();
      assert.ok(!done, 'the daemon closed the connection');
      unread += value;
    }
  }
  async function next() {
    await readUntil(() => unread.includes('\r\n\r\n'));
    const start = unread.indexOf('\r\n\r\n') + 4;
    const end = start + Number(/^content-length: (\d+)/im.exec(unread.slice(0, start))?.[1] ?? 0);
    await readUntil(() => unread.length >= end);
    const response = { status: Number(unread.split(' ', 2)[1]), body: unread.slice(start, end) };
    unread = unread.slice(end);
    return response;
  }
  return { socket, next, nextOutput: async () => JSON.parse((await next()).body).output };
}

/** Sends an endless program, and resolves once a worker is running it. */
async function occupyWorker(daemon) {
  const workers = childrenOf(daemon.pid).map((pid) => ({ pid, ...statusOf(pid) }));
  const response = post(daemon, ENDLESS);
  const worker = await until(() => workers.find(({ pid, ticks }) => statusOf(pid).ticks > ticks + 5));
  return { response, pid: worker.pid };
}

async function withDaemon(args, body) {
  const daemon = await startDaemon(args);
  try {
    await body(daemon);
  } finally {
    await daemon.stop();
  }
}

describe('HTTP', () => {
  let daemon;
  before(async () => {
    daemon = await startDaemon(['--workers', '2']);
  });
  after(() => daemon.stop());

  async function withConnection(body) {
    const connection = await open(daemon);
    await body(connection).finally(() => connection.socket.destroy());
  }

  test('passes on the query, the content type and Accept', async () => {
    assert.equal((await (await post(daemon, '0', '?&model=node%2010')).json()).model, 'node10');
    const headers = { 'content-type': 'application/json', accept: 'text/plain' };
    const response = await post(daemon, JSON.stringify({ source: 'console.log("é" + 6 * 7)' }), '', { headers });
    assert.match(response.headers.get('content-type'), /^text\/plain/);
    assert.match(await response.text(), /é42/);
  });

  test('answers GET and HEAD', async () => {
    for (const [path, content] of [['/healthz', /"ok"/], ['/v1/models', /"node10"/]]) {
      const body = await (await fetch(daemon.url + path)).text();
      assert.match(body, content);
      const { status, headers } = await fetch(daemon.url + path, { method: 'HEAD' });
      assert.deepEqual([status, Number(headers.get('content-length'))], [200, Buffer.byteLength(body)]);
    }
  });

  test('names the routes on 404 and the methods on 405', async () => {
    await assertProblem(fetch(`${daemon.url}/run%ff`), 404, /POST \/v1\/run/);
    const run = await assertProblem(fetch(`${daemon.url}/v1/run`), 405, /Use POST/);
    const health = await assertProblem(fetch(`${daemon.url}/healthz`, { method: 'PUT', body: 'x' }), 405, /Use GET/);
    assert.deepEqual([run.headers.get('allow'), health.headers.get('allow')], ['POST', 'GET, HEAD']);
  });

  test('explains bad requests', async () => {
    const { problem } = await assertProblem(post(daemon, '\nlet = = 1'), 422, /./);
    assert.ok(problem.line === 2 && problem.column > 0);
    await assertProblem(post(daemon, '0', '?model=deno'), 400, /node10/);
    await assertProblem(post(daemon, '0', '?modle=node'), 400, /model/);
    const response = await post(daemon, JSON.stringify({ source: printing('a') }));
    assert.match(await response.text(), /application\/json/);
  });

  test('keeps a connection alive, also after an error', () =>
    withConnection(async ({ socket, next, nextOutput }) => {
      for (const text of ['a', 'b', 'c']) {
        socket.write(request(printing(text)));
        assert.deepEqual(await nextOutput(), [text]);
        socket.write(request('body').replace('/v1/run', '/nothing'));
        assert.equal((await next()).status, 404);
      }
    }));

  test('answers pipelined requests in order', () =>
    withConnection(async ({ socket, nextOutput }) => {
      const texts = Array.from({ length: 50 }, (_, i) => `n${i}`);
      socket.write(texts.map((text) => request(printing(text))).join(''));
      for (const text of texts) assert.deepEqual(await nextOutput(), [text]);
    }));

  test('joins a chunked body', () =>
    withConnection(async ({ socket, nextOutput }) => {
      socket.write(chunked('console.', 'log(', '"joined")'));
      assert.deepEqual(await nextOutput(), ['joined']);
    }));

  test('asks for the body after Expect: 100-continue', () =>
    withConnection(async ({ socket, next, nextOutput }) => {
      socket.write(head('Expect: 100-continue', `Content-Length: ${printing('a').length}`));
      assert.equal((await next()).status, 100);
      socket.write(printing('a'));
      assert.deepEqual(await nextOutput(), ['a']);
    }));

  test('answers clients that have closed their sending side', async () => {
    const client = (_, id) =>
      withConnection(async ({ socket, nextOutput }) => {
        socket.end(request(printing(`${id}`)));
        assert.deepEqual(await nextOutput(), [`${id}`]);
      });
    await Promise.all(Array.from({ length: 20 }, client));
  });

  test('takes the largest body and returns a larger answer', async () => {
    await assertServes(daemon, 'x'.repeat(MAX_BODY - printing('').length));
  });

  test('refuses a large body before it is sent', () =>
    withConnection(async ({ socket, next }) => {
      socket.write(head(`Content-Length: ${MAX_BODY + 1}`));
      assert.equal((await next()).status, 413);
    }));

  test('gets the refusal to a client that sends all of a large body first', () =>
    withConnection(async ({ socket, next }) => {
      assert.ifError(await new Promise((resolve) => socket.write(request(' '.repeat(16 * MAX_BODY)), resolve)));
      assert.match((await next()).body, /larger than 1048576 bytes/);
    }));

  test('refuses a large chunked body', () =>
    withConnection(async ({ socket, next, nextOutput }) => {
      socket.write(chunked(' '.repeat(MAX_BODY), ' ') + request(printing('a')));
      assert.equal((await next()).status, 413);
      assert.deepEqual(await nextOutput(), ['a']);
    }));

  test('refuses malformed HTTP', async () => {
    for (const [text, status] of [[head('Content-Length: x'), 400], [head(`Cookie: ${'x'.repeat(33_000)}`), 431]]) {
      await withConnection(async ({ socket, next }) => {
        socket.write(text);
        assert.equal((await next()).status, status);
      });
    }
  });

  test('outlives clients that hang up', async () => {
    const whole = request('for (let i = 0; i < 1000; i++) console.log("x".repeat(500))');
    for (const size of [10, whole.length - 10, whole.length, whole.length, whole.length]) {
      await withConnection(({ socket }) => new Promise((resolve) => socket.write(whole.slice(0, size), resolve)));
    }
    const resetting = await Promise.all(Array.from({ length: 20 }, () => open(daemon)));
    for (const { socket } of resetting) await new Promise((resolve) => socket.write(whole, resolve));
    for (const { socket } of resetting) socket.resetAndDestroy();
    await assertServes(daemon);
  });

  test('gives each of many clients its own answers', async () => {
    const client = (_, id) =>
      withConnection(async ({ socket, nextOutput }) => {
        for (let round = 0; round < 10; round++) {
          const work = (id + round) % 16 ? 0 : 100_000;
          socket.write(request(`for (let i = 0; i < ${work}; i++); ${printing(`${id}.${round}`)}`));
          assert.deepEqual(await nextOutput(), [`${id}.${round}`]);
        }
      });
    await Promise.all(Array.from({ length: 48 }, client));
  });
});

describe('workers', () => {
  test('apply the ceilings and keep the log so far', () =>
    withDaemon(['--cpu-ms', '200'], async (daemon) => {
      const { status, output } = await (await post(daemon, `${printing('before')}; ${ENDLESS}`)).json();
      assert.deepEqual({ status, output }, { status: 'limit', output: ['before'] });
    }));

  test('never keep short runs behind a slow one', () =>
    withDaemon(['--workers', '2', ...NO_LIMITS], async (daemon) => {
      const connections = await Promise.all(Array.from({ length: 21 }, () => open(daemon)));
      // While the daemon is stopped the requests pile up, so it deals them out in one batch.
      process.kill(daemon.pid, 'SIGSTOP');
      connections.forEach(({ socket }, i) => socket.write(request(i === 10 ? ENDLESS : printing(`${i}`))));
      process.kill(daemon.pid, 'SIGCONT');
      for (const [i, { nextOutput }] of connections.entries()) {
        if (i !== 10) assert.deepEqual(await nextOutput(), [`${i}`]);
      }
      connections.forEach(({ socket }) => socket.destroy());
    }));

  test('refuse past the queue, and fail only their own request when killed', () =>
    withDaemon(['--workers', '1', '--queue', '2', ...NO_LIMITS], async (daemon) => {
      const slow = await occupyWorker(daemon);
      const waiting = ['0', '1', '2'].map((text) => post(daemon, printing(text)));
      const { headers } = await assertProblem(Promise.race(waiting), 503, /queue is full/);
      assert.equal(headers.get('retry-after'), '1');
      assert.equal((await fetch(`${daemon.url}/healthz`)).status, 200);

      process.kill(slow.pid, 'SIGKILL');
      await assertProblem(slow.response, 500, /Killed/);
      const responses = await Promise.all(waiting);
      assert.deepEqual(responses.map(({ status }) => status).sort(), [200, 200, 503]);
      for (const [i, response] of responses.entries()) {
        if (response.ok) assert.deepEqual((await response.json()).output, [`${i}`]);
      }
    }));

  test('are replaced when they die idle', () =>
    withDaemon(['--workers', '1'], async (daemon) => {
      process.kill(childrenOf(daemon.pid)[0], 'SIGKILL');
      await assertServes(daemon);
    }));

  test('are replaced when they hang, and lose no request that they had not started', () =>
    withDaemon(['--workers', '1', '--cpu-ms', '200', '--wall-ms', '1'], async (daemon) => {
      const [worker] = childrenOf(daemon.pid);
      process.kill(worker, 'SIGSTOP');
      await assertServes(daemon);
      assert.notDeepEqual(childrenOf(daemon.pid), [worker]);
    }));

  test('die with the daemon', async () => {
    const daemon = await startDaemon(NO_LIMITS);
    const slow = await occupyWorker(daemon);
    await Promise.all([assert.rejects(daemon.stop('SIGKILL'), /SIGKILL/), assert.rejects(slow.response)]);
    await until(() => statusOf(slow.pid).state === 'Z');
  });
});

describe('the command', () => {
  const tickd = (args, env) => spawnSync(TICKD, args, { encoding: 'utf8', env: { ...process.env, ...env } });

  function assertFails({ status, stderr }, expected, message) {
    assert.match(stderr, message);
    assert.equal(status, expected);
  }

  for (const signal of ['SIGTERM', 'SIGINT']) {
    test(`answers open requests and exits on ${signal}`, async () => {
      const daemon = await startDaemon([...NO_LIMITS, '--drain-ms', '50']);
      const slow = await occupyWorker(daemon);
      await Promise.all([daemon.stop(signal), assertProblem(slow.response, 503, /stopping/)]);
    });
  }

  test('reads variables', async () => {
    const daemon = await startDaemon([], { TICKD_WORKERS: '3' });
    const workers = childrenOf(daemon.pid);
    await daemon.stop();
    assert.equal(workers.length, 3);
  });

  test('says that the port is in use', () =>
    withDaemon([], ({ url }) => assertFails(tickd(['serve', '--port', new URL(url).port]), 1, /already in use.*--port/)));

  test('names a wrong command, option or value', () => {
    assertFails(tickd(['sevre']), 2, /unknown command "sevre"/);
    assertFails(tickd(['serve', '--port', '0', '--prot', '1']), 2, /unknown option "--prot"/);
    assertFails(tickd(['serve'], { TICKD_PORT: 'http' }), 2, /TICKD_PORT.*0 to 65535.*"http"/);
  });

  test('prints help and its version', () => {
    assert.match(tickd(['--help']).stdout, /serve.*\n.*run.*\n.*explore[^]*models/);
    assert.match(tickd(['serve', '--help']).stdout, /--cpu-ms +TICKD_CPU_MS .*\(2000\)/);
    assert.match(tickd(['--version']).stdout, /^tickd \d+\.\d+\.\d+ \(QuickJS-ng /);
  });
});
