// Usage: node tests/bench/soak.mjs [REQUESTS]
// Sends a seeded mix of requests, hostile ones among them, while workers are killed at random. Fails unless every request
// gets its own answer and the daemon's memory and descriptors stay flat.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { randomOf } from '../differential/random.mjs';
import { startDaemon } from '../e2e/daemon.mjs';
import { childrenOf, residentMb } from '../e2e/processes.mjs';
import { KINDS } from './soak-requests.mjs';

const CLIENTS = 16;
const SAMPLES = 40;
const KILL_EVERY = 2000;
const ANSWER_MS = 30_000;
const IDLE_MS = 80_000;
// The workers' share swings with their number and with what each has just run.
const MOST_GROWTH = { daemonMb: 1.05, allMb: 1.25, descriptors: 1.25 };
const total = Number(process.argv[2] ?? 1_000_000);

const random = randomOf(1);
const deck = KINDS.flatMap((kind) => Array(kind.weight).fill(kind));
const daemon = await startDaemon();
const agent = new Agent({ keepAlive: true });
const tally = { sent: 0, hostile: 0, kills: 0, failedByKill: 0 };
const samples = [];

async function post({ path = 'run', headers, body }) {
  const options = { method: 'POST', agent, timeout: ANSWER_MS, headers: { 'content-type': 'application/json', ...headers } };
  const sent = request(`${daemon.url}/v1/${path}`, options).on('timeout', () => sent.destroy(new Error('No answer came')));
  const [response] = await once(sent.end(typeof body === 'string' ? body : JSON.stringify(body)), 'response');
  return { status: response.statusCode, body: await text(response) };
}

async function exchange(kind, tag) {
  const { status, body } = await post(kind.make(tag));
  if (/The worker that ran this request ended: Killed|No process could be started/.test(body)) return void tally.failedByKill++;
  assert.equal(status, kind.status ?? 200, body);
  assert.deepEqual([...new Set(body.match(/tag\d+x/g))], [tag], body);
  assert.match(body, kind.answer);
}

function killWorker() {
  const workers = childrenOf(daemon.pid);
  try {
    process.kill(workers[random(workers.length)], 'SIGKILL');
    tally.kills++;
  } catch {
    // It has just ended by itself.
  }
}

async function client() {
  while (tally.sent < total) {
    const number = ++tally.sent;
    const kind = deck[random(deck.length)];
    tally.hostile += Boolean(kind.isHostile);
    if (!random(KILL_EVERY)) killWorker();
    if (number % Math.ceil(total / SAMPLES) === 0) {
      samples.push({ daemonMb: residentMb(daemon.pid, false), allMb: residentMb(daemon.pid), descriptors: readdirSync(`/proc/${daemon.pid}/fd`).length });
    }
    await exchange(kind, `tag${number}x`);
  }
}

const idle = connect(Number(new URL(daemon.url).port), '127.0.0.1').resume();
idle.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n');
const start = performance.now();
await Promise.all(Array.from({ length: CLIENTS }, client));
const elapsedMs = performance.now() - start;
assert.ok(idle.destroyed || elapsedMs < IDLE_MS, 'An idle connection was never closed');
idle.destroy();
agent.destroy();
await daemon.stop();

console.log(`${Math.round(elapsedMs / 1000)} s:`, tally);
assert.ok(tally.failedByKill <= tally.kills, 'A kill failed more than one request');
for (const [name, growth] of Object.entries(MOST_GROWTH)) {
  const medians = [0, 1, 2, 3].map((quarter) => {
    const values = samples.slice((quarter * SAMPLES) / 4, ((quarter + 1) * SAMPLES) / 4).map((sample) => sample[name]);
    return values.sort((a, b) => a - b)[values.length >> 1];
  });
  console.log(`${name}, the median of each quarter: ${medians.map((median) => median.toFixed(1)).join(', ')}`);
  assert.ok(medians[3] <= growth * Math.max(medians[0], medians[1]), `${name} grew`);
}
