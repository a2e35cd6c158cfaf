// Usage: node tests/bench/replicas.mjs [--nginx PATH] [--seconds N]
// Puts three replicas behind a real nginx with docker/nginx.conf, all on loopback, and restarts one under load.
// Fails unless every request gets its own answer.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startDaemon } from '../e2e/daemon.mjs';
import { until } from '../e2e/processes.mjs';
import { freePort } from './ports.mjs';

const CLIENTS = 6;
const REST_MS = 10;

const { values: options } = parseArgs({
  options: { nginx: { type: 'string', default: '/usr/sbin/nginx' }, seconds: { type: 'string', default: '6' } },
});
assert.ok(options.seconds > 0, '--seconds takes a positive number');

const startReplica = (port = '0') => startDaemon(['--workers', '2', '--port', port]);

/** Changes only the addresses of the configuration that ships. */
function writeConfiguration(folder, port, replicas) {
  const text = readFileSync(new URL('../../docker/nginx.conf', import.meta.url), 'utf8')
    .replace(/tickd-(\d):8080/g, (_, number) => new URL(replicas[number - 1].url).host)
    .replaceAll('listen 8080', `listen 127.0.0.1:${port}`);
  writeFileSync(join(folder, 'nginx.conf'), text);
}

async function startNginx(replicas) {
  const folder = mkdtempSync(join(tmpdir(), 'tickd-nginx-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  // Started by root, nginx's workers become another user.
  chmodSync(folder, 0o755);
  const port = await freePort();
  writeConfiguration(folder, port, replicas);
  const child = spawn(options.nginx, ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf'], { stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => child.kill());
  const nginx = { url: `http://127.0.0.1:${port}`, log: '', stop: () => child.kill() && once(child, 'close') };
  child.stderr.on('data', (text) => (nginx.log += text));
  await until(() => {
    assert.equal(child.exitCode, null, nginx.log);
    return fetch(`${nginx.url}/healthz`).then(({ ok }) => ok, () => false);
  });
  return nginx;
}

const run = (url, body, query, headers) => fetch(`${url}/v1/run?${query}`, { method: 'POST', body, headers });

async function checkHosts(url) {
  const [response] = await once(get(`${url}/healthz`, { headers: { host: 'foreign.example' } }), 'response');
  assert.equal(response.resume().statusCode, 421);
}

/** The run outlasts the check, so its first line can only have come unbuffered. */
async function checkStreaming(url) {
  const source = 'console.log("early"); setTimeout(() => console.log("late"), 20000)';
  const response = await run(url, source, 'clock=real', { accept: 'text/event-stream' });
  assert.match(response.headers.get('content-type'), /^text\/event-stream/);
  let text = '';
  for await (const part of response.body.pipeThrough(new TextDecoderStream())) {
    text += part;
    if (text.includes('early')) break;
  }
  assert.match(text, /early/);
  assert.doesNotMatch(text, /late"/);
}

/** Half the clients use the real clock, so that the replica has runs under way when it is told to stop. */
async function keepAsking(url, client, load) {
  while (!load.over) {
    const id = String(++load.sent);
    try {
      const response = await run(url, `setTimeout(() => console.log(${id}), 200)`, client % 2 ? 'clock=real' : 'clock=virtual');
      const text = await response.text();
      assert.equal(response.status, 200, text);
      assert.deepEqual(JSON.parse(text).output, [id]);
    } catch (error) {
      load.failures.push(`request ${id}: ${error.message}`);
    }
    await pause(REST_MS);
  }
}

/** The load lasts a third of its time each before, during and after the replica's absence. */
async function restartUnderLoad(url, replicas) {
  const load = { sent: 0, failures: [], over: false };
  const clients = Array.from({ length: CLIENTS }, (_, client) => keepAsking(url, client, load));
  const third = () => pause((options.seconds * 1000) / 3);
  await third();
  await replicas[0].stop('SIGTERM');
  await third();
  replicas[0] = await startReplica(new URL(replicas[0].url).port);
  await third();
  load.over = true;
  await Promise.all(clients);
  return load;
}

const replicas = await Promise.all([startReplica(), startReplica(), startReplica()]);
const nginx = await startNginx(replicas);
await checkHosts(nginx.url);
await checkStreaming(nginx.url);
const { sent, failures } = await restartUnderLoad(nginx.url, replicas);
await Promise.all(replicas.slice(1).map((replica) => replica.stop()));
assert.ok((await run(nginx.url, 'console.log(1)', 'clock=virtual')).ok, 'nginx does not use the restarted replica');
await nginx.stop();
await replicas[0].stop();

assert.match(nginx.log, /Connection refused/, 'no request met the stopped replica');
console.log(`${sent} requests, ${failures.length} failed`);
assert.deepEqual(failures, []);
