// Usage: node tests/bench/paths.mjs [PATTERN]
// Times each path whose title matches, over HTTP and on the command line, at its usual size and at ten times that.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { startDaemon, TICKD } from '../e2e/daemon.mjs';
import { PATHS } from './paths-programs.mjs';
import { SOURCES } from './programs.mjs';

const LEAST_ROUNDS = 5;
const BUDGET_MS = 250;
const CHECKED_FILES = 100;
const pattern = new RegExp(process.argv[2] ?? '');
const folder = mkdtempSync(join(tmpdir(), 'tickd-bench-'));
const daemon = await startDaemon();

/** The median time of `action`, whose last result `verify` then judges. */
async function median(action, verify) {
  const times = [];
  let result;
  for (const end = performance.now() + BUDGET_MS; times.length < LEAST_ROUNDS || performance.now() < end; ) {
    const start = performance.now();
    result = await action();
    times.push(performance.now() - start);
  }
  verify(String(result));
  const time = times.sort((a, b) => a - b)[times.length >> 1];
  return time.toFixed(time < 1 ? 2 : time < 10 ? 1 : 0);
}

async function post(operation, body) {
  const sent = httpRequest(`${daemon.url}/v1/${operation}`, { method: 'POST', headers: { 'content-type': 'application/json' } });
  const [response] = await once(sent.end(body), 'response');
  return buffer(response);
}

const command = (...args) => spawnSync(TICKD, args, { maxBuffer: Infinity }).stdout;

async function timePath({ operation, request, answer, orderings }, size) {
  const body = Buffer.from(JSON.stringify(request(size)));
  const file = join(folder, 'request.json');
  writeFileSync(file, body);
  const verify = (text) => {
    assert.ok(text.includes(answer(size)), text.slice(-400));
    if (orderings) assert.equal(JSON.parse(text).orderings.length, orderings);
  };
  const overHttp = await median(() => post(operation, body), verify);
  // The check command reads its expectations from comments, and has a row of its own.
  if (operation === 'check') return [overHttp, ''];
  return [overHttp, await median(() => command(operation, '--format', 'json', '--request', file), verify)];
}

async function timeCheck(count) {
  const files = Array.from({ length: count }, (_, i) => join(folder, `${i}.js`));
  files.forEach((file, i) => writeFileSync(file, SOURCES[i % SOURCES.length].replace('ID', i)));
  execFileSync(TICKD, ['check', '--update', ...files], { stdio: 'ignore' });
  return ['', await median(() => command('check', ...files), (text) => assert.match(text, new RegExp(`^${count} passed`)))];
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

async function report(title, size, time) {
  if (!pattern.test(title)) return;
  const [usual, tenfold] = [await time(size), size ? await time(10 * size) : ['', '']];
  printRow(title, size?.toLocaleString('en') ?? '', usual[0], tenfold[0], usual[1], tenfold[1]);
}

printRow('Path', 'Size', 'HTTP, ms', 'Tenfold', 'Command, ms', 'Tenfold');
printRow('---', ...Array(5).fill('---:'));
for (const path of PATHS) await report(path.title, path.size, (size) => timePath(path, size));
await report('check of a folder, files', CHECKED_FILES, timeCheck);
await daemon.stop();
rmSync(folder, { recursive: true });
